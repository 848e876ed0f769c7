import {
  byController,
  controllerOf,
  controllerReference,
  equal,
  isDeleting,
  type Key,
  keyOfObject,
  type Kind,
  type KubeObject,
  withMetadata,
} from "@orrery/model";
import {
  type Context,
  fanOut,
  keyOf,
  type Outcome,
  ownerKeys,
  type Reconcile,
  reconcile,
  workQueue,
} from "@orrery/runtime";
import { filter, map, merge, type Observable } from "rxjs";
import {
  type BootstrapConfig,
  type Cluster,
  FINALIZERS,
  type InfrastructureMachine,
  kindAt,
  LABELS,
  Machine,
  MachineDeployment,
  MachineSet,
} from "../../api/index.ts";
import { report } from "../../conditions.ts";
import { referent } from "../../references.ts";
import { isUpToDate } from "../deployment/rollout.ts";
import { asMember, membersOfChangedClusters } from "../membership.ts";
import { rolloutTime } from "../outdated.ts";
import { machinesOfChangedParts, partRefs } from "../parts.ts";
import { dismantle } from "./deletion.ts";
import { hostOf, machinesOfChangedNodes, markNode } from "./node.ts";
import { assess, type Sighting, statusOf } from "./status.ts";

/** A provider leaves a part alone until a Machine controls it. */
function* takeOverParts(machine: Machine, context: Context): Reconcile {
  const maker = controllerOf(machine)?.uid;
  for (const ref of partRefs(machine.spec)) {
    const [kind, part] = [kindAt(context.catalog, ref), referent(context, machine, ref)];
    if (!kind || !part || controllerOf(part)) continue;
    const others =
      part.metadata.ownerReferences?.filter(({ uid }) => uid !== maker && uid !== machine.metadata.uid) ?? [];
    const ownerReferences = [...others, controllerReference(machine)];
    const labels = { ...part.metadata.labels, [LABELS.clusterName]: machine.spec.clusterName };
    yield* context.api.update(
      kind,
      withMetadata(part, { labels, ownerReferences }),
      `it is a part of Machine ${machine.metadata.name}`,
    );
  }
}

/** The Machine's spec, with what its providers have reported. */
function learned({ machine: { spec }, infrastructure, config }: Sighting): Machine["spec"] {
  const secret = config?.status?.initialization?.dataSecretCreated ? config.status.dataSecretName : undefined;
  const providerID = infrastructure?.status?.initialization?.provisioned ? infrastructure.spec?.providerID : undefined;
  return {
    ...spec,
    bootstrap: { ...spec.bootstrap, dataSecretName: spec.bootstrap.dataSecretName ?? secret },
    providerID: providerID ?? spec.providerID,
  };
}

const ownerOf = <T extends KubeObject>(object: KubeObject, kind: Kind<T>, { cache }: Context): T | undefined =>
  ownerKeys(kind)({ object }).map((key) => cache.get(kind, key))[0];

function* judgeUpToDate(machine: Machine, context: Context): Reconcile<boolean | undefined> {
  const set = ownerOf(machine, MachineSet, context);
  const deployment = set && ownerOf(set, MachineDeployment, context);
  if (!set || !deployment) return undefined;
  if (rolloutTime(deployment) > context.now()) yield* context.api.wakeAt(rolloutTime(deployment));
  return isUpToDate(set, deployment, context.now());
}

function* sync(machine: Machine, cluster: Cluster | undefined, context: Context): Reconcile {
  if (machine.spec.taints?.length) context.notSimulated(machine, "the taints of a Machine are not simulated");
  if (!isDeleting(machine)) yield* takeOverParts(machine, context);
  const infrastructure = referent<InfrastructureMachine>(context, machine, machine.spec.infrastructureRef);
  const config = referent<BootstrapConfig>(context, machine, machine.spec.bootstrap.configRef);
  const spec = learned({ machine, infrastructure, config });
  if (!equal(spec, machine.spec))
    machine = yield* context.api.update(Machine, { ...machine, spec }, "its providers have reported");

  const host = hostOf(machine, context);
  const wait = isDeleting(machine) ? yield* dismantle(machine, cluster, host, context) : undefined;
  if (isDeleting(machine) && !wait) return;

  const sighting = {
    machine,
    infrastructure,
    config,
    node: host?.node,
    wait,
    isUpToDate: yield* judgeUpToDate(machine, context),
  };
  const status = statusOf(sighting, context.now());
  const { findings, availableAt } = assess(sighting, context.now());
  yield* report(context, Machine, machine, status, findings, wait?.reason ?? `it is ${status.phase}`);
  if (availableAt > context.now()) yield* context.api.wakeAt(availableAt);
  if (host && !wait) yield* markNode(machine, host);
}

const machinesOfChangedDeployments = (context: Context): Observable<Key> =>
  context.changes(MachineDeployment).pipe(
    filter(({ object, old }) => object.metadata.generation !== old?.metadata.generation),
    fanOut(({ object }) => context.cache.lookup(MachineSet, byController, object.metadata.uid)),
    fanOut((set) => context.cache.lookup(Machine, byController, set.metadata.uid).map(keyOfObject)),
  );

export const machines = (context: Context): Observable<Outcome> =>
  merge(
    context.changes(Machine).pipe(map(keyOf)),
    machinesOfChangedParts(context),
    membersOfChangedClusters(context, Machine),
    machinesOfChangedDeployments(context),
    machinesOfChangedNodes(context),
  ).pipe(
    workQueue(context),
    reconcile(
      context,
      Machine,
      asMember(Machine, FINALIZERS.machine, (machine, cluster) => sync(machine, cluster, context)),
    ),
  );
