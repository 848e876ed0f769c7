// What a Cluster is to be made from: its topology, its class and the templates of that class.
import { groupOf, type Index, type KubeObject, listFaults, qualified } from "@orrery/model";
import type { Context } from "@orrery/runtime";
import {
  classKeyOf,
  ClusterClass,
  type ManagedCluster,
  type ObjectRef,
  type Template,
  type TemplateRef,
  type WorkerClass,
  type WorkerTopology,
} from "../api/index.ts";
import { asShown } from "../edge/index.ts";
import { referent, type View } from "../references.ts";
import { resolveVariables } from "../variables/index.ts";
import { TopologyFault } from "./fault.ts";

export interface WorkerBlueprint {
  readonly entry: WorkerTopology;
  readonly workerClass: WorkerClass;
  readonly bootstrap: Template;
  readonly machine: Template;
}

export interface Blueprint {
  /** With the defaults of its variables filled in. */
  readonly cluster: ManagedCluster;
  readonly clusterClass: ClusterClass;
  readonly infrastructure: Template;
  readonly controlPlane: Template;
  readonly controlPlaneMachine?: Template;
  readonly workers: readonly WorkerBlueprint[];
  /** A template is seen as it is stored, but an object that is made from it is seen as v1beta2. */
  asShown(made: KubeObject): KubeObject;
}

export function templateRefsOf({ spec: { infrastructure, controlPlane, workers } }: ClusterClass): TemplateRef[] {
  const workerClasses = [...(workers?.machineDeployments ?? []), ...(workers?.machinePools ?? [])];
  const parts = workerClasses.flatMap((workerClass) => [workerClass.bootstrap, workerClass.infrastructure]);
  return [infrastructure, controlPlane, controlPlane?.machineInfrastructure, ...parts].flatMap(
    (part) => part?.templateRef ?? [],
  );
}

const byTemplate: Index<ClusterClass> = (clusterClass) =>
  templateRefsOf(clusterClass).map(({ kind, name }) => `${clusterClass.metadata.namespace}/${kind}/${name}`);

export const classesUsing = ({ cache }: View, { kind, metadata }: KubeObject): ClusterClass[] =>
  cache.lookup(ClusterClass, byTemplate, `${metadata.namespace}/${kind}/${metadata.name}`);

function notFound(key: string, kind: string, group: string, name: string): never {
  throw new TopologyFault(`failed to retrieve ${kind} ${key}: ${qualified(kind, group)} "${name}" not found`);
}

/** As `referent`, for an object that must be there. */
export function retrieve<T extends KubeObject>(view: View, holder: KubeObject, ref: ObjectRef | TemplateRef): T {
  const { kind, name } = ref;
  const group = "apiGroup" in ref ? ref.apiGroup : groupOf(ref.apiVersion);
  return referent<T>(view, holder, ref) ?? notFound(`${holder.metadata.namespace}/${name}`, kind, group, name);
}

export function blueprintOf(cluster: ManagedCluster, view: Context): Blueprint {
  const key = classKeyOf(cluster, cluster.spec.topology);
  const clusterClass =
    view.cache.get(ClusterClass, key) ??
    notFound(key, ClusterClass.kind, ClusterClass.group, cluster.spec.topology.classRef.name);
  const { infrastructure, controlPlane, workers } = clusterClass.spec;

  function template(part?: { readonly templateRef?: TemplateRef }): Template {
    if (!part?.templateRef) throw new TopologyFault(`ClusterClass ${key} lacks a reference to one of its templates`);
    return retrieve(view, clusterClass, part.templateRef);
  }

  function worker(entry: WorkerTopology): WorkerBlueprint {
    const workerClass = workers?.machineDeployments?.find((candidate) => candidate.class === entry.class);
    if (!workerClass)
      throw new TopologyFault(`MachineDeployment class ${entry.class} not found in ClusterClass ${key}`);
    return {
      entry,
      workerClass,
      bootstrap: template(workerClass.bootstrap),
      machine: template(workerClass.infrastructure),
    };
  }

  for (const ref of templateRefsOf(clusterClass)) retrieve(view, clusterClass, ref);
  const { topology, faults } = resolveVariables(cluster.spec.topology, clusterClass);
  if (faults.length > 0) throw new TopologyFault(listFaults(faults));
  return {
    cluster: { ...cluster, spec: { ...cluster.spec, topology } },
    clusterClass,
    infrastructure: template(infrastructure),
    controlPlane: template(controlPlane),
    controlPlaneMachine: controlPlane.machineInfrastructure && template(controlPlane.machineInfrastructure),
    workers: topology.workers?.machineDeployments?.map(worker) ?? [],
    asShown: (made) => asShown(view, made),
  };
}
