import { isDeleting } from "@orrery/model";
import { type Context, type Controller, reconcile, type Reconcile, workQueue } from "@orrery/runtime";
import { Cluster, type Endpoint, type InfrastructureCluster } from "../api/index.ts";
import { clusterKeys, isComplete } from "../cluster/references.ts";
import { isPaused } from "../pausing.ts";
import { referent } from "../references.ts";
import { reportAsProvider } from "./report.ts";

/** An endpoint that someone has chosen is kept. One that is made up ends in `.invalid`, which never resolves. */
export function endpointFor({ metadata, spec }: Cluster, chosen: Endpoint | undefined): Endpoint {
  if (isComplete(spec.controlPlaneEndpoint) && !isComplete(chosen)) return spec.controlPlaneEndpoint;
  return {
    host: chosen?.host || `${metadata.name}.${metadata.namespace}.orrery.invalid`,
    port: chosen?.port || spec.clusterNetwork?.apiServerPort || 6443,
  };
}

function* sync(cluster: Cluster, context: Context): Reconcile {
  const infrastructure = referent<InfrastructureCluster>(context, cluster, cluster.spec.infrastructureRef);
  if (!infrastructure || isDeleting(infrastructure) || isPaused(cluster, infrastructure)) return;
  const spec = { controlPlaneEndpoint: endpointFor(cluster, infrastructure.spec?.controlPlaneEndpoint) };
  const status = { initialization: { provisioned: true } };
  yield* reportAsProvider(context, infrastructure, { spec, status }, "its load balancer is up");
}

/** Plays whatever a Cluster names as its infrastructure. That is there at once. */
export const infrastructureClusters: Controller["run"] = (context) =>
  clusterKeys(context).pipe(workQueue(context), reconcile(context, Cluster, sync));
