import { Node } from "@orrery/builtins";
import { hasFinalizer, isDeleting, SECOND, timestamp } from "@orrery/model";
import { type Context, type Reconcile, tolerating } from "@orrery/runtime";
import { ANNOTATIONS, type Cluster, FINALIZERS, kindAt, Machine, type ObjectRef } from "../../api/index.ts";
import { referent } from "../../references.ts";
import { drain } from "./drain.ts";
import type { Host } from "./node.ts";

/** What a deletion waits for. */
export interface Wait {
  readonly reason: string;
  readonly message: string;
  readonly nodeDrainStartTime?: string;
}

/** Anyone can hold a deletion at two points, with an annotation. */
function hooks({ metadata }: Machine, point: "pre-drain" | "pre-terminate", reason: string): Wait | undefined {
  const held = Object.keys(metadata.annotations ?? {}).filter((key) =>
    key.startsWith(`${point}.delete.hook.machine.cluster.x-k8s.io`),
  );
  return held.length > 0
    ? { reason, message: `Waiting for ${point} hooks to succeed (hooks: ${held.join(", ")})` }
    : undefined;
}

function* drainInTime(machine: Machine, host: Host, context: Context): Reconcile<Wait | undefined> {
  if (machine.metadata.annotations?.[ANNOTATIONS.excludeNodeDraining] !== undefined) return undefined;
  const nodeDrainStartTime = machine.status?.deletion?.nodeDrainStartTime ?? timestamp(context.now());
  // A timeout of 0 means none.
  const deadline =
    Date.parse(nodeDrainStartTime) + (machine.spec.deletion?.nodeDrainTimeoutSeconds || Infinity) * SECOND;
  if (context.now() >= deadline) return undefined;
  yield* context.api.wakeAt(deadline);
  const message = yield* drain(host);
  return message ? { reason: "DrainingNode", message, nodeDrainStartTime } : undefined;
}

function* deletePart(
  machine: Machine,
  ref: ObjectRef | undefined,
  reason: string,
  context: Context,
): Reconcile<Wait | undefined> {
  const [kind, part] = [ref && kindAt(context.catalog, ref), referent(context, machine, ref)];
  if (!kind || !part) return undefined;
  if (!isDeleting(part)) yield* tolerating("NotFound", context.api.delete(kind, part, "its Machine is being deleted"));
  return { reason, message: `Waiting for ${part.kind} to be deleted` };
}

/** Goes as far as it can through the steps of a deletion, and returns the one that it must wait at. */
export function* dismantle(
  machine: Machine,
  cluster: Cluster | undefined,
  host: Host | undefined,
  context: Context,
): Reconcile<Wait | undefined> {
  if (!hasFinalizer(machine, FINALIZERS.machine)) return { reason: "DeletionCompleted", message: "Deletion completed" };
  const { infrastructureRef, bootstrap } = machine.spec;
  // When the whole Cluster goes, pods have nowhere to move to, and a budget would hold it for ever.
  const isWorthDraining = host && cluster && !isDeleting(cluster);
  const wait =
    hooks(machine, "pre-drain", "WaitingForPreDrainHook") ??
    (isWorthDraining ? yield* drainInTime(machine, host, context) : undefined) ??
    hooks(machine, "pre-terminate", "WaitingForPreTerminateHook") ??
    (yield* deletePart(machine, infrastructureRef, "WaitingForInfrastructureDeletion", context)) ??
    (yield* deletePart(machine, bootstrap.configRef, "WaitingForBootstrapDeletion", context));
  if (wait) return wait;

  if (host) yield* tolerating("NotFound", host.remote.api.delete(Node, host.node, "its Machine is gone"));
  yield* context.api.removeFinalizer(Machine, machine, FINALIZERS.machine, "its parts and its Node are gone");
  return undefined;
}
