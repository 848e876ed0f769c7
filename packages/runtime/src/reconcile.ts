import { ApiError, type Key, type Kind, type KubeObject } from "@orrery/model";
import type { Change } from "@orrery/store";
import { Observable, type OperatorFunction } from "rxjs";
import type { Context } from "./context.ts";
import type { Effect, Reconcile, Request } from "./effects.ts";
import type { Verdict, Work } from "./work-queue.ts";

/** How one reconcile ended. */
export interface Outcome {
  readonly key: Key;
  readonly result: Verdict["result"];
  readonly error?: unknown;
}

export const keyOf = (change: Change): Key => change.key;

/** Inside a generator, even a `sync` that throws before its first step fails only its own reconcile. */
function* stepsOf(sync: (key: Key) => Reconcile | undefined, key: Key): Reconcile {
  yield* sync(key) ?? [];
}

/** Runs `sync` for each key that the work queue hands out, and carries out its effects, one task each. */
export function reconcileKeys(
  { host }: Context,
  sync: (key: Key) => Reconcile | undefined,
): OperatorFunction<Work, Outcome> {
  const { kernel } = host;

  return (works) =>
    new Observable((subscriber) => {
      function run({ key, finish }: Work): void {
        const steps = stepsOf(sync, key);
        const stale = host.stale();
        let wakeAt = Infinity;

        function end(result: Outcome["result"], error?: unknown): void {
          finish({ result, wakeAt });
          subscriber.next({ key, result, error });
        }

        function resume(proceed: (reconciling: Reconcile) => IteratorResult<Effect>): void {
          // A controller that has died does not even learn the answer to its last request.
          if (subscriber.closed) return;
          let step;
          try {
            for (step = proceed(steps); !step.done && step.value.verb === "wake"; step = steps.next()) {
              wakeAt = Math.min(wakeAt, step.value.at);
            }
          } catch (error) {
            return end(ApiError.is(error, "Conflict") ? "conflict" : "failed", error);
          }
          if (step.done) return end("done");
          if (step.value.verb === "give way")
            return kernel.whenQuiet(() => resume((reconciling) => reconciling.next()));
          const request = step.value as Request;
          kernel.enqueue(() => perform(request), kernel.cause, host.actor);
        }

        function perform(request: Request): void {
          if (subscriber.closed) return;
          let answer: unknown;
          try {
            answer = host.perform(request, kernel.cause.change, stale);
          } catch (error) {
            return resume((reconciling) => reconciling.throw(error));
          }
          resume((reconciling) => reconciling.next(answer));
        }

        resume((reconciling) => reconciling.next());
      }

      return works.subscribe({ next: run, error: (error) => subscriber.error(error) });
    });
}

/** Runs `sync` on the cached object of each key. An object that is gone needs nothing: its owners clean up after it. */
export function reconcile<T extends KubeObject>(
  context: Context,
  kind: Kind<T>,
  sync: (object: T, context: Context) => Reconcile,
): OperatorFunction<Work, Outcome> {
  return reconcileKeys(context, (key) => {
    const object = context.cache.get(kind, key);
    return object && sync(object, context);
  });
}
