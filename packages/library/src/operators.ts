import type { Key, Kind, KubeObject } from "@orrery/model";
import * as runtime from "@orrery/runtime";
import type { OperatorFunction } from "rxjs";
import { onTheWire } from "./client-node.ts";
import type { Change, Context, Reconcile } from "./context.ts";

/** A key that the work queue has handed out. */
interface Work {
  readonly key: Key;
}

/** How one reconcile ended. */
export interface Outcome {
  readonly key: Key;
  readonly result: "done" | "conflict" | "failed";
}

export const keyOf = (change: Change): Key => change.key;

/**
 * However often a key arrives while it waits, it is worked on once; if it arrives while it is being worked on, once
 * more. A key whose reconcile failed comes again after a backoff, from 5 ms to 1000 s of virtual time.
 */
export const workQueue = (context: Context): OperatorFunction<Key, Work> =>
  runtime.workQueue(context as runtime.Context);

function sendable(effect: runtime.Request): runtime.Request {
  if (typeof effect?.verb !== "string") throw new TypeError("a reconcile yields only effects: write `yield* api...`");
  const hasBody = effect.verb === "create" || effect.verb === "update";
  return hasBody ? ({ ...effect, body: onTheWire(effect.body, effect.kind.kind) } as runtime.Request) : effect;
}

/** The same steps, with each body as a client would send it. */
function* asClient(steps: Reconcile | undefined): runtime.Reconcile {
  if (steps === undefined) return;
  if (!(Symbol.iterator in Object(steps))) throw new TypeError("a reconcile is a `function*`, and cannot be async");
  for (let step = steps.next(); !step.done;) {
    let answer: unknown;
    try {
      answer = yield sendable(step.value as runtime.Request);
    } catch (error) {
      step = steps.throw(error);
      continue;
    }
    step = steps.next(answer);
  }
}

/** Runs `sync` for each key that the work queue hands out, whether or not it has an object. */
export const reconcileKeys = (
  context: Context,
  sync: (key: Key) => Reconcile | undefined,
): OperatorFunction<Work, Outcome> =>
  runtime.reconcileKeys(context as runtime.Context, (key) => asClient(sync(key))) as OperatorFunction<Work, Outcome>;

/** Runs `sync` on the cached object of each key. An object that is gone needs nothing. */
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

/** Runs a step for which one reason of refusal, such as `NotFound` on a delete, is as good as success. */
export const tolerating = <Result>(reason: string, step: Reconcile<Result>): Reconcile<Result | undefined> =>
  runtime.tolerating(reason, step as runtime.Reconcile<Result>);
