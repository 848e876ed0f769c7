import { type Action, type ActionContext, checkPreconditions, type DeleteOptions } from "@orrery/apiserver";
import { ApiError, equal, goPrint, isDeleting, type KubeObject, timestamp, withCondition } from "@orrery/model";
import { budgetsOf, withAllowance } from "../disruption-budget.ts";
import { Pod, PodDisruptionBudget } from "../kinds.ts";
import { isFinished, isReady } from "../pod-state.ts";
import { bodyKind } from "./behaviour.ts";

interface Eviction extends KubeObject {
  readonly deleteOptions?: DeleteOptions & { readonly dryRun?: readonly string[] };
}

function violation({ metadata }: PodDisruptionBudget, why: string, retryAfterSeconds?: number): ApiError {
  const causes = [{ reason: "DisruptionBudget", message: `The disruption budget ${metadata.name} ${why}` }];
  const message = "Cannot evict pod as it would violate the pod's disruption budget.";
  return new ApiError({ code: 429, reason: "TooManyRequests", message, details: { causes, retryAfterSeconds } });
}

/** The budget that the eviction would cost. A pod that serves nobody can mostly go for free. */
function budgetToSpend(pod: Pod, { read }: ActionContext): PodDisruptionBudget | undefined {
  if (isFinished(pod) || isDeleting(pod) || pod.status.phase === "Pending") return undefined;
  const [budget, another] = budgetsOf(pod, read);
  if (another) {
    throw ApiError.unclassified(
      "This pod has more than one PodDisruptionBudget, which the eviction subresource does not support.",
    );
  }
  if (!budget || isReady(pod)) return budget;
  const { currentHealthy, desiredHealthy } = budget.status;
  const isMet = currentHealthy >= desiredHealthy && desiredHealthy > 0;
  return isMet || budget.spec.unhealthyPodEvictionPolicy === "AlwaysAllow" ? undefined : budget;
}

/** The pod is noted in the budget, so that the controller does not count it as healthy before it sees the deletion. */
function spend(budget: PodDisruptionBudget, pod: Pod, now: number): PodDisruptionBudget {
  const { observedGeneration = 0, disruptionsAllowed, desiredHealthy, currentHealthy } = budget.status;
  if (observedGeneration < (budget.metadata.generation ?? 0))
    throw violation(budget, "is still being processed by the server.", 10);
  if (disruptionsAllowed === 0)
    throw violation(budget, `needs ${desiredHealthy} healthy pods and has ${currentHealthy} currently`);
  const disruptedPods = { ...budget.status.disruptedPods, [pod.metadata.name]: timestamp(now) };
  const status = { ...budget.status, disruptedPods, disruptionsAllowed: disruptionsAllowed - 1 };
  return { ...budget, status: status.disruptionsAllowed === 0 ? withAllowance(status, now) : status };
}

/** A delete that a PodDisruptionBudget can refuse. `kubectl drain` posts one for each pod. */
export const eviction: Action<Pod, Eviction> = {
  type: "action",
  body: {
    ...bodyKind("policy.v1.Eviction", { group: "policy", kind: "Eviction", plural: "evictions" }),
    olderApiVersion: "policy/v1beta1",
  },

  accept({ metadata, deleteOptions: { dryRun } = {} }, { name }, request) {
    if (metadata.name !== name) throw ApiError.badRequest("name in URL does not match name in Eviction object");
    if (dryRun && request.dryRun && !equal(dryRun, ["All"])) {
      throw ApiError.unclassified(`Non-matching dry-run options in request and content: [All] and ${goPrint(dryRun)}`);
    }
    return dryRun ? { ...request, dryRun: true } : request;
  },

  run(pod, { deleteOptions = {} }, context) {
    const budget = budgetToSpend(pod, context);
    if (budget) context.overwrite(PodDisruptionBudget, spend(budget, pod, context.now()));
    // They are about the pod as it is now, before the condition gives it another resource version.
    checkPreconditions(Pod, pod, deleteOptions);
    const conditions = withCondition(pod.status.conditions, {
      type: "DisruptionTarget",
      status: "True",
      lastTransitionTime: timestamp(context.now()),
      reason: "EvictionByEvictionAPI",
      message: "Eviction API: evicting",
    });
    context.overwrite(Pod, { ...pod, status: { ...pod.status, conditions } });
    context.delete({ ...deleteOptions, preconditions: undefined });
  },
};
