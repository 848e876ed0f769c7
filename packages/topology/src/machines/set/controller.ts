import { formatSelector, isDeleting } from "@orrery/model";
import { type Context, LimitError, type Outcome, reconcile, type Reconcile, workQueue } from "@orrery/runtime";
import { type ChildFactory, wanted } from "@orrery/workloads";
import { merge, type Observable } from "rxjs";
import { ANNOTATIONS, type Cluster, FINALIZERS, LABELS, Machine, MachineSet, type Metadata } from "../../api/index.ts";
import { report } from "../../conditions.ts";
import { asLabelValue, drawName, sites } from "../../sites.ts";
import { TemplateError } from "../../templates/error.ts";
import { createMachine, type MachineOrder } from "../create.ts";
import { syncInPlace } from "../in-place.ts";
import { asMember, membersOfChangedClusters } from "../membership.ts";
import { dismiss, factoryOf, windUp } from "../owner.ts";
import { partFrom } from "../parts.ts";
import { countMachines, inWords, replicaFindings } from "../counts.ts";
import { giveTemplatesTo, missingTemplates, usersOfChangedTemplates } from "../templates.ts";
import { firstToGo } from "../victims.ts";

/** The most nodes that Kubernetes supports in one cluster. */
const MAX_MACHINES = 5000;

type Factory = ChildFactory<MachineSet, Machine>;

function machineMetadata({ metadata, spec }: MachineSet): Metadata {
  const deployment = metadata.labels?.[LABELS.deploymentName];
  const labels = {
    ...spec.template.metadata?.labels,
    ...(deployment && { [LABELS.deploymentName]: deployment }),
    [LABELS.clusterName]: spec.clusterName,
    [LABELS.setName]: asLabelValue(metadata.name),
  };
  return { labels, annotations: spec.template.metadata?.annotations };
}

function orderFor(set: MachineSet, context: Context): MachineOrder {
  const {
    clusterName,
    machineNaming,
    template: { spec },
  } = set.spec;
  const inputs = { cluster: clusterName, machineSet: set.metadata.name, template: machineNaming?.template };
  return {
    naming: drawName(context, sites.machine, set, inputs),
    metadata: machineMetadata(set),
    spec: { ...spec, clusterName },
    infrastructure: partFrom(context, set, spec.infrastructureRef),
    bootstrap: spec.bootstrap.configRef && partFrom(context, set, spec.bootstrap.configRef),
  };
}

/** Unlike a terminating pod, a Machine that is going still counts: it is replaced only when it is gone. */
function* resize(set: MachineSet, machines: readonly Machine[], factory: Factory): Reconcile<Error | undefined> {
  const { context } = factory;
  const lacking = wanted(set) - machines.length;
  const because = `wants ${wanted(set)}, sees ${machines.length}`;
  if (lacking < 0)
    yield* dismiss(factory, set, machines.toSorted(firstToGo(set.spec.deletion?.order)).slice(0, -lacking), because);
  if (
    lacking <= 0 ||
    set.metadata.annotations?.[ANNOTATIONS.disableMachineCreate] !== undefined ||
    missingTemplates(set, context)
  )
    return undefined;
  if (wanted(set) > MAX_MACHINES)
    throw new LimitError(
      `MachineSet ${set.metadata.name} has replicas: ${wanted(set)}, which is past the limit of ${MAX_MACHINES} Machines`,
    );

  try {
    const orders = Array.from({ length: lacking }, () => orderFor(set, context));
    const { error } = yield* factory.make(
      set,
      orders.map((order) => ({ make: () => createMachine(context, set, order, because) })),
    );
    return error;
  } catch (error) {
    if (error instanceof TemplateError) return error;
    throw error;
  }
}

function* sync(set: MachineSet, cluster: Cluster | undefined, factory: Factory): Reconcile {
  const { context } = factory;
  // Counting before the cache shows our last writes would repeat them, and mislead the MachineDeployment.
  if (!(yield* factory.hasCaughtUp(set))) return;
  const machines = yield* factory.claim(set);
  const metadata = machineMetadata(set);
  let failure: Error | undefined;
  if (isDeleting(set)) yield* windUp(factory, set, machines, FINALIZERS.machineSet);
  else if (cluster && !isDeleting(cluster)) {
    yield* giveTemplatesTo(cluster, set, context);
    for (const machine of machines) yield* syncInPlace(context, machine, metadata, set.spec.template.spec);
    failure = yield* resize(set, machines, factory);
  }
  if (!failure && !(yield* factory.hasCaughtUp(set))) return;

  const counts = countMachines(machines);
  const status = {
    ...counts,
    selector: formatSelector(set.spec.selector),
    observedGeneration: set.metadata.generation,
  };
  // A refusal names another Machine each time, and a status that changed would wake us again at once.
  const obstacle =
    failure instanceof TemplateError ? failure.message : failure && "a Machine was refused; see the Events";
  const findings = replicaFindings(set, wanted(set), counts, obstacle ?? missingTemplates(set, context));
  yield* report(context, MachineSet, set, status, findings, inWords(counts));
  if (failure && !(failure instanceof TemplateError)) throw failure;
}

export function machineSets(context: Context): Observable<Outcome> {
  const factory = factoryOf(context, { owner: MachineSet, child: Machine, selectorOf: (set) => set.spec.selector });
  return merge(
    factory.keys(),
    membersOfChangedClusters(context, MachineSet),
    usersOfChangedTemplates(context, MachineSet),
  ).pipe(
    workQueue(context),
    reconcile(
      context,
      MachineSet,
      asMember(MachineSet, FINALIZERS.machineSet, (set, cluster) => sync(set, cluster, factory)),
    ),
  );
}
