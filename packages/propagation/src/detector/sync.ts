import { ApiError, describeObject, isDeleting, keyOfObject, type KubeObject } from "@orrery/model";
import { attempt, type Context, type Reconcile } from "@orrery/runtime";
import type { PropagationPolicy } from "../api/policy.ts";
import type { Binding } from "../api/work.ts";
import { bindingFormOf, bindingOf, type BindingParts, saveBinding } from "./binding.ts";
import { claimant, removeClaim, setClaim, withClaim } from "./claims.ts";
import { hasItsOverrides, policyFor } from "./matching.ts";
import type { Template } from "./templates.ts";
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

/** Only the claim goes. The binding stays, and so does all that it has put in the members. */
function* letGo(template: Template, context: Context): Reconcile {
  const because = "its policy no longer selects it";
  const binding = bindingOf(template.object, context);
  if (binding) yield* removeClaim({ kind: bindingFormOf(binding).kind, object: binding }, because, context);
  yield* removeClaim(template, because, context);
}

/** Returns false if the template has to wait. `isEdited` tells whether a user has touched it since it last did not. */
export function* syncTemplate(template: Template, isEdited: boolean, context: Context): Reconcile<boolean> {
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
  if (isEdited || policy.spec.activationPreference !== "Lazy") yield* bind(claimed, policy, context);
  return true;
}
