import type { Condition } from "@orrery/model";
import { joined } from "../errors.ts";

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
