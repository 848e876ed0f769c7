import type { Condition } from "@orrery/model";

export const dispatching = (isSuspended: boolean) =>
  isSuspended
    ? {
        type: "Dispatching",
        status: "False",
        reason: "SuspendDispatching",
        message: "Work dispatching is in a suspended state.",
      }
    : {
        type: "Dispatching",
        status: "True",
        reason: "Dispatching",
        message: "Work is being dispatched to member clusters.",
      };

/** Several errors as one, the way Kubernetes' libraries print them. */
export function joined(errors: readonly Error[]): string {
  const messages = [...new Set(errors.map(({ message }) => message))];
  return messages.length > 1 ? `[${messages.join(", ")}]` : messages.join("");
}

export function applied(manifests: number, errors: readonly Error[]): Condition {
  if (errors.length === 0) {
    return {
      type: "Applied",
      status: "True",
      reason: "AppliedSuccessful",
      message: "Manifest has been successfully applied",
    };
  }
  const message = `Failed to apply all manifests (${manifests - errors.length}/${manifests}): ${joined(errors)}`;
  return { type: "Applied", status: "False", reason: "AppliedFailed", message };
}
