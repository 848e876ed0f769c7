// What the MachineSets of a MachineDeployment should look like.
import { controllerReference, type Draft, type Labels, without, withMetadata } from "@orrery/model";
import { wanted } from "@orrery/workloads";
import {
  ANNOTATIONS,
  FINALIZERS,
  KUBECTL_LAST_APPLIED,
  LABELS,
  type MachineDeployment,
  type MachineSet,
  type Metadata,
} from "../../api/index.ts";
import { LAST_APPLIED } from "../../topology/last-applied.ts";
import { handDown, inPlaceFields } from "../in-place.ts";
import { recipeHash } from "../outdated.ts";
import { corridor, initialSize, isOnDelete, type Rollout } from "./rollout.ts";

const DESIRED_REPLICAS = "machinedeployment.clusters.x-k8s.io/desired-replicas";
const MAX_REPLICAS = "machinedeployment.clusters.x-k8s.io/max-replicas";
const NOT_COPIED = [ANNOTATIONS.revision, DESIRED_REPLICAS, MAX_REPLICAS, KUBECTL_LAST_APPLIED, LAST_APPLIED];

const revisionOf = (set?: MachineSet): number => Number(set?.metadata.annotations?.[ANNOTATIONS.revision]) || 0;

/** A set that is current again, after a rollback, moves to the highest revision. */
export const currentRevision = ({ current, old }: Rollout): string =>
  String(Math.max(revisionOf(current), Math.max(0, ...old.map(revisionOf)) + 1));

/** `identity` is the labels by which the set selects its Machines. They stay, whatever the template drops. */
const machineMetadata = ({ spec: { template } }: MachineDeployment, identity: Labels | undefined): Metadata => ({
  ...template.metadata,
  labels: { ...template.metadata?.labels, ...identity },
});

function setMetadata(rollout: Rollout, identity: Labels | undefined, set?: MachineSet): Metadata {
  const { deployment, current } = rollout;
  const given = {
    labels: {
      ...machineMetadata(deployment, identity).labels,
      [LABELS.clusterName]: deployment.spec.clusterName,
      [LABELS.deploymentName]: deployment.metadata.name,
    },
    annotations: without(deployment.metadata.annotations, ...NOT_COPIED),
  };
  const { labels, annotations } = handDown(given, set?.metadata);
  return {
    labels,
    annotations: {
      ...without(annotations, ANNOTATIONS.disableMachineCreate),
      ...(set === current
        ? { [ANNOTATIONS.revision]: currentRevision(rollout) }
        : isOnDelete(deployment) && { [ANNOTATIONS.disableMachineCreate]: "true" }),
      [DESIRED_REPLICAS]: String(wanted(deployment)),
      [MAX_REPLICAS]: String(corridor(deployment).maxReplicas),
    },
  };
}

/** The set with all that can change without a rollout brought into line. */
export function refreshed(set: MachineSet, rollout: Rollout): MachineSet {
  const { deployment } = rollout;
  const { deletion, machineNaming } = deployment.spec;
  const identity = set.spec.selector.matchLabels;
  const template = {
    metadata: machineMetadata(deployment, identity),
    spec: { ...set.spec.template.spec, ...inPlaceFields(deployment.spec.template.spec) },
  };
  return {
    ...withMetadata(set, setMetadata(rollout, identity, set)),
    spec: { ...set.spec, deletion, machineNaming, template },
  };
}

/** `random` ends the set's name. In the selector, it keeps apart two sets that have the same template. */
export function draftOfCurrent(rollout: Rollout, random: string): Draft<MachineSet> {
  const { deployment } = rollout;
  const { clusterName, selector, template, deletion, machineNaming } = deployment.spec;
  const hash = recipeHash(template.spec);
  const matchLabels = { ...selector.matchLabels, [LABELS.templateHash]: `${hash}-${random}` };
  return {
    metadata: {
      ...setMetadata(rollout, matchLabels),
      namespace: deployment.metadata.namespace,
      ownerReferences: [controllerReference(deployment)],
      finalizers: [FINALIZERS.machineSet],
    },
    spec: {
      clusterName,
      replicas: initialSize(rollout),
      selector: { ...selector, matchLabels },
      template: { metadata: machineMetadata(deployment, matchLabels), spec: template.spec },
      deletion,
      machineNaming,
    },
  };
}
