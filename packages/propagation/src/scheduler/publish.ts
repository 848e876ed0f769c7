import { conditionStatus, equal, goJson, keyOfObject, timestamp, withCondition, withMetadata } from "@orrery/model";
import { type Context, type Reconcile, tolerating } from "@orrery/runtime";
import { APPLIED_PLACEMENT } from "../api/marks.ts";
import type { Binding, TargetCluster } from "../api/work.ts";
import { bindingKindOf, recordOnBoth } from "../bindings.ts";
import type { Decision } from "./decide.ts";
import { Refusal } from "./refusal.ts";
import { isFresh } from "./when.ts";

const SUCCESS = { reason: "Success", message: "Binding has been scheduled successfully." };
const STATUS_ATTEMPTS = 5;

/** Says that this generation needs no scheduling. */
export function* acknowledge(binding: Binding, { api }: Context): Reconcile {
  const status = { ...binding.status, schedulerObservedGeneration: binding.metadata.generation };
  if (equal(status, binding.status)) return;
  yield* api.updateStatus(bindingKindOf(binding), binding, status, "its replicas stay where they are");
}

function* assign(binding: Binding, targets: readonly TargetCluster[], because: string, { api }: Context) {
  const { metadata, spec } = binding;
  const annotations = { ...metadata.annotations, [APPLIED_PLACEMENT]: goJson(spec.placement) };
  if (equal(targets, spec.clusters ?? []) && equal(annotations, metadata.annotations)) return binding;
  const assigned = { ...binding, spec: { ...spec, clusters: targets.length > 0 ? targets : undefined } };
  return yield* api.update(bindingKindOf(binding), withMetadata(assigned, { annotations }), because);
}

/** Whether the status had to be written. A conflict is settled here: a new reconcile might find nothing left to decide. */
function* report(binding: Binding, { result, affinityName }: Decision, context: Context): Reconcile<boolean> {
  const isPlaced = !(result instanceof Refusal);
  const { reason, message } = isPlaced ? SUCCESS : result;
  const now = timestamp(context.now());
  const condition = { type: "Scheduled", status: conditionStatus(isPlaced), reason, message, lastTransitionTime: now };
  const reported = ({ status }: Binding): Binding["status"] => ({
    ...status,
    conditions: withCondition(status?.conditions, condition),
    ...(isPlaced && { schedulerObservedGeneration: binding.metadata.generation }),
    ...(affinityName !== undefined && { schedulerObservingAffinityName: affinityName }),
  });
  if (equal(reported(binding), binding.status) && !(isPlaced && isFresh(binding))) return false;

  const kind = bindingKindOf(binding);
  const write = (latest: Binding) =>
    context.api.updateStatus(
      kind,
      latest,
      { ...reported(latest), ...(isPlaced && { lastScheduledTime: now }) },
      message,
    );
  let latest: Binding | undefined = binding;
  for (let attempts = 1; latest?.metadata.uid === binding.metadata.uid; attempts++) {
    if (yield* attempts < STATUS_ATTEMPTS ? tolerating("Conflict", write(latest)) : write(latest)) return true;
    latest = yield* context.api.get(kind, binding.metadata);
  }
  return false;
}

function* announce(binding: Binding, { result, passedOver }: Decision, { api }: Context): Reconcile {
  const fail = (message: string) => recordOnBoth(binding, "Warning", "ScheduleBindingFailed", message, api);
  for (const { index, refusal } of passedOver) {
    const subject = `${binding.kind}(${keyOfObject(binding)})`;
    yield* fail(`failed to schedule ${subject} with clusterAffiliates index(${index}): ${refusal.message}`);
  }
  if (result instanceof Refusal) return yield* fail(result.message);
  const listed = result.map(({ name, replicas = 0 }) => `${name}:${replicas}`).join(", ");
  yield* recordOnBoth(binding, "Normal", "ScheduleBindingSucceed", `${SUCCESS.message} Result: {${listed}}`, api);
}

/** Writes a decision down. When no cluster fits, the binding loses those that it had; any other refusal leaves them. */
export function* publish(binding: Binding, decision: Decision, because: string, context: Context): Reconcile {
  const { result } = decision;
  const targets = result instanceof Refusal ? result.reason === "NoClusterFit" && [] : result;
  const assigned = targets ? yield* assign(binding, targets, because, context) : binding;
  const isNews = yield* report(assigned, decision, context);
  if (isNews) yield* announce(assigned, decision, context);
}
