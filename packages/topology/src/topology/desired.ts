// What a Cluster should have. Nothing is written until all of it is worked out, so a fault anywhere changes nothing.
import { controllerReference, type KubeObject } from "@orrery/model";
import type { Cluster, ControlPlane, Metadata, Template } from "../api/index.ts";
import { applyPatches } from "../patches/index.ts";
import { kindMadeFrom } from "../references.ts";
import { sites } from "../sites.ts";
import type { Blueprint } from "./blueprint.ts";
import type { Current } from "./current.ts";
import { desiredHealthChecks } from "./health-checks.ts";
import { type Intent, overlay } from "./last-applied.ts";
import {
  clonedFrom,
  copyOf,
  mergeMetadata,
  metadataOf,
  type Namer,
  type Part,
  refToPart,
  requireSameKind,
  type Slot,
  slotOf,
  topologyLabels,
  unlessEmpty,
} from "./parts.ts";
import { isWaiting, type Turn, type Upgrade } from "./upgrade.ts";
import { desiredWorker } from "./workers.ts";

/** An object, with the copies of templates that it refers to. */
export interface Component {
  readonly copies: readonly Part[];
  readonly main: Part;
}

export interface Desired {
  /** The infrastructure cluster and the control plane. Here and below, what awaits its turn is left out. */
  readonly foundation: readonly Component[];
  readonly cluster: Cluster;
  readonly workers: readonly Component[];
  readonly healthChecks: readonly Part[];
  readonly unwanted: readonly KubeObject[];
}

/** An `X` from an `XTemplate`. */
function madeFrom(template: Template, cluster: Cluster, slot: Slot, metadata?: Metadata): Intent {
  const inner = template.spec?.template;
  const type = { apiVersion: template.apiVersion, kind: kindMadeFrom(template) };
  requireSameKind(slot.live, type);
  return {
    ...type,
    metadata: {
      ...metadataOf(cluster, slot, inner?.metadata, metadata, clonedFrom(template)),
      ownerReferences: [controllerReference(cluster)],
    },
    spec: inner?.spec ?? {},
  };
}

function desiredInfrastructure(
  { cluster, clusterClass, infrastructure }: Blueprint,
  current: Current,
  name: Namer,
): Component {
  const { naming } = clusterClass.spec.infrastructure;
  const slot = slotOf(current.infrastructure, () =>
    name(sites.infrastructureCluster, { cluster: cluster.metadata.name, ...naming }),
  );
  const template = applyPatches(infrastructure, clusterClass.spec.patches, cluster, { role: "infrastructureCluster" });
  return {
    copies: [],
    main: { ...slot, role: "the infrastructure cluster", intent: madeFrom(template, cluster, slot) },
  };
}

function desiredControlPlane(blueprint: Blueprint, current: Current, { version }: Turn, name: Namer): Component {
  const { cluster, clusterClass, controlPlaneMachine } = blueprint;
  const [ofClass, entry = {}] = [clusterClass.spec.controlPlane, cluster.spec.topology.controlPlane];
  const inputs = { cluster: cluster.metadata.name };
  const slot = slotOf(current.controlPlane, () => name(sites.controlPlane, { ...inputs, ...ofClass.naming }));
  const fresh = () => name(sites.controlPlaneMachineTemplate, inputs);
  const machineSlot = controlPlaneMachine && slotOf(current.controlPlaneMachine, fresh);

  const { replicas } = entry;
  const metadata = mergeMetadata(ofClass.metadata, entry.metadata, { labels: topologyLabels(cluster) });
  const holder = { role: "controlPlane", name: slot.name, version, replicas, metadata } as const;
  const patched = (template: Template, machineTemplate?: string) =>
    applyPatches(template, clusterClass.spec.patches, cluster, { ...holder, machineTemplate });

  if (controlPlaneMachine) requireSameKind(current.controlPlaneMachine, controlPlaneMachine);
  const role = "the control plane's machine template";
  const copy =
    controlPlaneMachine &&
    machineSlot &&
    copyOf(cluster, { role, patchedFor: (own) => patched(controlPlaneMachine, own), slot: machineSlot, fresh });
  const contract: ControlPlane["spec"] = {
    version,
    replicas,
    rollout: entry.rollout,
    machineTemplate: copy && {
      metadata,
      spec: {
        infrastructureRef: refToPart(copy),
        deletion: unlessEmpty({ ...ofClass.deletion, ...entry.deletion }),
        readinessGates: entry.readinessGates ?? ofClass.readinessGates,
        taints: entry.taints ?? ofClass.taints,
      },
    },
  };
  const made = madeFrom(patched(blueprint.controlPlane, copy?.name), cluster, slot, metadata);
  const intent = { ...made, spec: overlay(blueprint.asShown(made as KubeObject).spec, contract) };
  return { copies: copy ? [copy] : [], main: { ...slot, role: `the control plane, at ${version}`, intent } };
}

export function desiredState(blueprint: Blueprint, current: Current, upgrade: Upgrade, name: Namer): Desired {
  const { cluster } = blueprint;
  const infrastructure = desiredInfrastructure(blueprint, current, name);
  const controlPlane = desiredControlPlane(blueprint, current, upgrade.controlPlane, name);
  const workers = blueprint.workers.flatMap((worker) => {
    const turn = upgrade.workers.get(worker.entry.name);
    if (!turn || isWaiting(turn)) return [];
    return desiredWorker(blueprint, worker, current.workers.get(worker.entry.name), turn, name);
  });
  const healthChecks = desiredHealthChecks(blueprint, current, name);
  const isKept = (check: KubeObject) => healthChecks.some(({ live }) => live === check);
  return {
    foundation: isWaiting(upgrade.controlPlane) ? [infrastructure] : [infrastructure, controlPlane],
    cluster: {
      ...cluster,
      metadata: { ...cluster.metadata, labels: { ...cluster.metadata.labels, ...topologyLabels(cluster) } },
      spec: {
        ...cluster.spec,
        infrastructureRef: cluster.spec.infrastructureRef ?? refToPart(infrastructure.main),
        controlPlaneRef: cluster.spec.controlPlaneRef ?? refToPart(controlPlane.main),
      },
    },
    workers,
    healthChecks,
    unwanted: [...current.healthChecks.filter((check) => !isKept(check)), ...current.unlisted],
  };
}
