import { Node, Secret } from "@orrery/builtins";
import { controllerOf, createdAt, isDeleting, keyAt, keyOfObject, type KubeObject, labelValue } from "@orrery/model";
import {
  type ClusterView,
  type Context,
  type Controller,
  fanOut,
  keyOf,
  type Reconcile,
  reconcile,
  tolerating,
  workQueue,
} from "@orrery/runtime";
import { filter, map, merge } from "rxjs";
import {
  type BootstrapConfig,
  Cluster,
  type InfrastructureMachine,
  Machine,
  provisionTimeSetting,
} from "../api/index.ts";
import { isControlPlaneMachine } from "../cluster/references.ts";
import { byProviderId } from "../machines/machine/node.ts";
import { byCluster, clusterKeyOf } from "../machines/membership.ts";
import { machinesOfChangedParts } from "../machines/parts.ts";
import { isPaused } from "../pausing.ts";
import { referent } from "../references.ts";
import { drawName, sites } from "../sites.ts";
import { reportAsProvider } from "./report.ts";
import { createSecret } from "./secrets.ts";

const CONTROL_PLANE_ROLE = "node-role.kubernetes.io/control-plane";

/** As kubeadm would register it. */
function nodeOf(machine: Machine, name: string, providerID: string) {
  const isControlPlane = isControlPlaneMachine(machine);
  const labels = {
    ...(labelValue(name).length === 0 && { "kubernetes.io/hostname": name }),
    "kubernetes.io/os": "linux",
    "kubernetes.io/arch": "amd64",
    ...(isControlPlane && { [CONTROL_PLANE_ROLE]: "", "node.kubernetes.io/exclude-from-external-load-balancers": "" }),
  };
  return {
    metadata: { labels },
    spec: { providerID, taints: isControlPlane ? [{ key: CONTROL_PLANE_ROLE, effect: "NoSchedule" }] : undefined },
    status: { nodeInfo: { kubeletVersion: machine.spec.version } },
  };
}

/** A worker needs a control plane to join, so it gets its data only once there is one. */
function* bootstrap(context: Context, cluster: Cluster, machine: Machine, config: BootstrapConfig): Reconcile {
  if (config.status?.initialization?.dataSecretCreated) return;
  const canJoin = !cluster.spec.controlPlaneRef || cluster.status?.initialization?.controlPlaneInitialized;
  if (!canJoin && !isControlPlaneMachine(machine)) return;
  const naming = drawName(context, sites.bootstrapSecret, config, { config: config.metadata.name });
  const data = { format: "cloud-config", value: "#cloud-config\n" };
  yield* createSecret(context, { cluster, owner: config, naming, data }, "a machine boots from it");
  const status = { initialization: { dataSecretCreated: true }, dataSecretName: naming.name };
  yield* reportAsProvider(context, config, { status }, "its bootstrap data is ready");
}

function* boot(
  context: Context,
  workload: ClusterView,
  machine: Machine,
  infrastructure: InfrastructureMachine,
): Reconcile {
  const { api, cache, settings } = context;
  const { namespace, name } = machine.metadata;
  const { dataSecretName } = machine.spec.bootstrap;
  if (dataSecretName === undefined || infrastructure.status?.initialization?.provisioned) return;

  // The start is read off the objects, so that a restart neither loses nor repeats the wait.
  const data = cache.get(Secret, keyAt({ namespace, name: dataSecretName }));
  const upAt =
    Math.max(...[machine, infrastructure, data ?? infrastructure].map(createdAt)) + settings.get(provisionTimeSetting);
  if (context.now() < upAt) return yield* api.wakeAt(upAt);

  const providerID = infrastructure.spec?.providerID || `orrery://${keyOfObject(machine)}`;
  let [node] = workload.cache.lookup<Node>(Node, byProviderId, providerID);
  if (!node) {
    const naming = drawName(context, sites.node, machine, { machine: name });
    node = yield* workload.api.create(Node, nodeOf(machine, naming.name, providerID), `${name} has booted`, naming);
  }
  const live = yield* api.get(Machine, machine.metadata);
  if (!live || isDeleting(live)) {
    return yield* tolerating("NotFound", workload.api.delete(Node, node, "its Machine went while it booted"));
  }
  const status = {
    initialization: { provisioned: true },
    addresses: [{ type: "Hostname", address: node.metadata.name }],
  };
  yield* reportAsProvider(context, infrastructure, { spec: { providerID }, status }, "it has booted");
}

function* sync(machine: Machine, context: Context): Reconcile {
  const cluster = context.cache.get(Cluster, clusterKeyOf(machine));
  const workload = context.fleet.cluster(clusterKeyOf(machine));
  if (!cluster || !workload || isDeleting(machine) || isPaused(cluster, machine)) return;
  // As real providers do, it waits until the Machine has taken a part for its own.
  const isTaken = (part: KubeObject) => controllerOf(part)?.uid === machine.metadata.uid && !isDeleting(part);
  const config = referent<BootstrapConfig>(context, machine, machine.spec.bootstrap.configRef);
  if (config && isTaken(config)) yield* bootstrap(context, cluster, machine, config);
  const infrastructure = referent<InfrastructureMachine>(context, machine, machine.spec.infrastructureRef);
  if (infrastructure && isTaken(infrastructure)) yield* boot(context, workload, machine, infrastructure);
}

/** What a Machine may be waiting for in its Cluster. */
const gatesOf = (cluster: Cluster): string =>
  [isPaused(cluster), cluster.status?.initialization?.controlPlaneInitialized].join();

/** Plays whatever a Machine names as its bootstrap config and its infrastructure. */
export const providerMachines: Controller["run"] = (context) => {
  const { cache, fleet } = context;
  const opened = context.changes(Cluster).pipe(
    filter(({ object, old }) => !old || gatesOf(object) !== gatesOf(old)),
    map(keyOf),
  );
  return merge(
    context.changes(Machine).pipe(map(keyOf)),
    machinesOfChangedParts(context),
    merge(opened, fleet.changes).pipe(fanOut((key) => cache.lookup(Machine, byCluster, key).map(keyOfObject))),
  ).pipe(workQueue(context), reconcile(context, Machine, sync));
};
