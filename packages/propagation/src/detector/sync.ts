import { ApiError, describeObject, isDeleting, keyOfObject, type KubeObject, withMetadata } from "@orrery/model";
import { attempt, type Context, type Reconcile } from "@orrery/runtime";
import type { PropagationPolicy } from "../api/policy.ts";
import type { Binding } from "../api/work.ts";
import { bindingFormOf, bindingOf, type BindingParts, saveBinding } from "./binding.ts";
import { claimant, removeClaim, setClaim, withClaim } from "./claims.ts";
import { hasItsOverrides, policyFor } from "./matching.ts";
import type { Occasion, Template } from "./templates.ts";
import { replicasOf } from "./workloads.ts";

/** Never `spec.clusters`, which is the scheduler's, nor a suspension of scheduling, which is the user's. */
function partsOf(template: KubeObject, policy: PropagationPolicy, old: Binding | undefined): BindingParts {
  const { placement = {}, propagateDeps, schedulerName, failover, suspension } = policy.spec;
  const { conflictResolution, preserveResourcesOnDeletion } = policy.spec;
  const scheduling = old?.spec.suspension?.scheduling;
  return {
    ...withClaim(old?.metadata ?? {}, policy),
    spec: {
      ...replicasOf(template),
      placement,
      propagateDeps: propagateDeps || undefined,
      schedulerName,
      failover,
      conflictResolution,
      preserveResourcesOnDeletion,
      suspension: scheduling === undefined ? suspension : { ...suspension, scheduling },
    },
  };
}

function* bind(template: KubeObject, policy: PropagationPolicy, context: Context): Reconcile {
  const because = `${describeObject(policy)} selects ${describeObject(template)}`;
  const result = yield* attempt(saveBinding(template, (old) => partsOf(template, policy, old), because, context));
  const applying = `Apply ${policy.metadata.namespace ? "policy" : "cluster policy"}(${keyOfObject(policy)})`;
  if (result === true) yield* context.api.record(template, "Normal", "ApplyPolicySucceed", `${applying} succeed`);
  if (!(result instanceof ApiError)) return;
  if (result.status.reason !== "Conflict") {
    yield* context.api.record(template, "Warning", "ApplyPolicyFailed", `${applying} failed: ${result.message}`);
  }
  throw result;
}

/**
 * A template's status moves its version past the one in its binding. When a whole world starts again, every controller
 * looks at every binding anyway, so catching up would be a write that tells nobody anything.
 */
function atBoundVersion(template: KubeObject, context: Context): KubeObject {
  const resourceVersion = bindingOf(template, context)?.spec.resource.resourceVersion;
  return resourceVersion ? withMetadata(template, { resourceVersion }) : template;
}

/** Only the claim goes. The binding stays, and so does all that it has put in the members. */
function* letGo(template: Template, context: Context): Reconcile {
  const because = "its policy no longer selects it";
  const binding = bindingOf(template.object, context);
  if (binding) yield* removeClaim({ kind: bindingFormOf(binding).kind, object: binding }, because, context);
  yield* removeClaim(template, because, context);
}

/** Returns false if the template has to wait. */
export function* syncTemplate(template: Template, occasion: Occasion, context: Context): Reconcile<boolean> {
  if (isDeleting(template.object)) return true;
  const holder = claimant(template.object, context);
  // A policy that is being deleted takes its own claims back.
  if (holder && isDeleting(holder)) return false;
  const policy = policyFor(template.object, context);
  if (!policy || (holder && holder !== policy)) {
    yield* letGo(template, context);
    // If there is another policy for it, that write brings the template back here.
    return !policy;
  }
  if (!hasItsOverrides(policy, context)) return false;

  // The claim comes first, so a template that can get no binding is claimed all the same.
  const claimed = yield* setClaim(template, policy, `${describeObject(policy)} selects it`, context);
  if (occasion !== "edited" && policy.spec.activationPreference === "Lazy") return true;
  yield* bind(occasion === "restored" ? atBoundVersion(claimed, context) : claimed, policy, context);
  return true;
}
