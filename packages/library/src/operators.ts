import type { Key, Kind, KubeObject } from "@orrery/model";
import * as runtime from "@orrery/runtime";
import { type OperatorFunction, pipe, tap } from "rxjs";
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

/** With its body as a client would send it. */
function sendable(effect: runtime.Effect): runtime.Effect {
  const hasBody = effect.verb === "create" || effect.verb === "update";
  return hasBody ? ({ ...effect, body: onTheWire(effect.body, effect.kind.kind) } as runtime.Request) : effect;
}

/** `written` is the user's own function, at which an error can point. */
function reconciling(context: Context, written: unknown, sync: (key: Key) => Reconcile<unknown> | undefined) {
  const { inspector = new runtime.Inspector() } = (context as runtime.Context).host;
  function demandWork(work: Work): void {
    if (typeof work?.key === "string" && "finish" in work) return;
    const example = "changes.pipe(map(keyOf), workQueue(context), reconcile(...))";
    throw new runtime.Misuse(`a reconcile gets keys from a work queue, as in \`${example}\``, written);
  }
  const stepsOf = (key: Key) => inspector.run(written, () => sync(key) as runtime.Reconcile | undefined, sendable);
  return pipe(
    tap(demandWork),
    runtime.reconcileKeys(context as runtime.Context, stepsOf) as OperatorFunction<Work, Outcome>,
  );
}

/** Runs `sync` for each key that the work queue hands out, whether or not it has an object. */
export const reconcileKeys = (
  context: Context,
  sync: (key: Key) => Reconcile<unknown> | undefined,
): OperatorFunction<Work, Outcome> => reconciling(context, sync, sync);

/** Runs `sync` on the cached object of each key. An object that is gone needs nothing. */
export function reconcile<T extends KubeObject>(
  context: Context,
  kind: Kind<T>,
  sync: (object: T, context: Context) => Reconcile<unknown>,
): OperatorFunction<Work, Outcome> {
  return reconciling(context, sync, (key) => {
    const object = context.cache.get(kind, key);
    return object && sync(object, context);
  });
}

/** Runs a step for which one reason of refusal, such as `NotFound` on a delete, is as good as success. */
export const tolerating = <Result>(reason: string, step: Reconcile<Result>): Reconcile<Result | undefined> =>
  runtime.tolerating(reason, step as runtime.Reconcile<Result>);
