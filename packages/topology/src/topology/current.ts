// What a Cluster has now. All of it is found by reference, owner or label.
import {
  byController,
  groupBy,
  type Index,
  type Key,
  keyAt,
  keyOfObject,
  type Kind,
  type KubeObject,
  NO_TERMS,
} from "@orrery/model";
import {
  type Cluster,
  type ControlPlane,
  kindAt,
  LABELS,
  Machine,
  MachineDeployment,
  MachineHealthCheck,
  type ObjectRef,
  type Template,
} from "../api/index.ts";
import { asControlPlane } from "../control-plane.ts";
import { kindMadeFrom, type View } from "../references.ts";
import { type Blueprint, retrieve } from "./blueprint.ts";
import { TopologyFault } from "./fault.ts";

export interface CurrentWorker {
  readonly deployment: MachineDeployment;
  readonly bootstrap?: Template;
  readonly machine: Template;
  /** Whether one of its Machines has another version than it wants. */
  readonly isUpgrading: boolean;
}

export interface Current {
  readonly infrastructure?: KubeObject;
  readonly controlPlane?: ControlPlane;
  readonly controlPlaneMachine?: Template;
  /** By the name of the entry in the topology. */
  readonly workers: ReadonlyMap<string, CurrentWorker>;
  /** The MachineDeployments that have no entry any more. */
  readonly unlisted: readonly MachineDeployment[];
  readonly healthChecks: readonly MachineHealthCheck[];
}

/** By the key of the Cluster whose topology an object is part of. */
export const byTopology: Index = ({ metadata: { namespace, labels } }): readonly Key[] => {
  const name = labels?.[LABELS.clusterName];
  return name !== undefined && labels?.[LABELS.owned] !== undefined ? [keyAt({ namespace, name })] : NO_TERMS;
};

export const partsOf = <T extends KubeObject>({ cache }: View, cluster: Cluster, kind: Kind<T>): T[] =>
  cache.lookup(kind, byTopology, keyOfObject(cluster));

const workerNameOf = ({ metadata }: KubeObject) => metadata.labels?.[LABELS.workerName];

/** An object is made before the Cluster refers to it. In between, its owner reference finds it. */
function referenced(view: View, cluster: Cluster, ref: ObjectRef | undefined, template: Template) {
  if (ref) return retrieve<KubeObject>(view, cluster, ref);
  const kind = kindAt(view.catalog, { apiVersion: template.apiVersion, kind: kindMadeFrom(template) });
  return kind && view.cache.lookup(kind, byController, cluster.metadata.uid)[0];
}

function currentWorker(view: View, deployment: MachineDeployment, machines: readonly Machine[] = []): CurrentWorker {
  const { bootstrap, infrastructureRef, version } = deployment.spec.template.spec;
  return {
    deployment,
    bootstrap: bootstrap.configRef && retrieve(view, deployment, bootstrap.configRef),
    machine: retrieve(view, deployment, infrastructureRef),
    isUpgrading: machines.some((machine) => machine.spec.version !== version),
  };
}

export function currentState(blueprint: Blueprint, view: View): Current {
  const { cluster } = blueprint;
  const deployments = groupBy(partsOf(view, cluster, MachineDeployment), workerNameOf);
  const machines = groupBy(partsOf(view, cluster, Machine), workerNameOf);
  const workers = new Map<string, CurrentWorker>();
  for (const { name } of blueprint.workers.map(({ entry }) => entry)) {
    const [deployment, twin] = deployments.get(name) ?? [];
    if (twin) throw new TopologyFault(`duplicate MachineDeployment found for label ${LABELS.workerName}: ${name}`);
    if (deployment) workers.set(name, currentWorker(view, deployment, machines.get(name)));
  }

  const found = referenced(view, cluster, cluster.spec.controlPlaneRef, blueprint.controlPlane);
  const controlPlane = found && asControlPlane(found);
  const machineRef = controlPlane?.spec.machineTemplate?.spec?.infrastructureRef;
  return {
    infrastructure: referenced(view, cluster, cluster.spec.infrastructureRef, blueprint.infrastructure),
    controlPlane,
    controlPlaneMachine: machineRef && retrieve(view, cluster, machineRef),
    workers,
    unlisted: [...deployments].flatMap(([name, group]) => (name === undefined || workers.has(name) ? [] : group)),
    healthChecks: partsOf(view, cluster, MachineHealthCheck),
  };
}
