import { ApiError } from "@orrery/model";
import { attempt, type Reconcile } from "./effects.ts";

/**
 * Works through items in batches of 1, 2, 4, ..., and stops after a batch with a failure. If every create is bound
 * to be refused, say by a quota, that costs the API server one request rather than hundreds.
 */
export function* slowStart<Item>(
  items: readonly Item[],
  step: (item: Item) => Reconcile,
): Reconcile<{ succeeded: number; error?: ApiError }> {
  let succeeded = 0;
  let error: ApiError | undefined;
  for (let size = 1; succeeded < items.length && !error; size *= 2) {
    for (const item of items.slice(succeeded, succeeded + size)) {
      const result = yield* attempt(step(item));
      if (result instanceof ApiError) error ??= result;
      else succeeded++;
    }
  }
  return { succeeded, error };
}
