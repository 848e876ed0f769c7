import { ApiError, type Key, type Kind, type KubeObject } from "@orrery/model";
import type { Change } from "@orrery/store";
import { Observable, type OperatorFunction, type Subscriber } from "rxjs";
import type { Context, Host } from "./context.ts";
import type { Reconcile, Request } from "./effects.ts";
import type { Verdict, Work } from "./work-queue.ts";

/** How one reconcile ended. */
export interface Outcome {
  readonly key: Key;
  readonly result: Verdict["result"];
  readonly error?: unknown;
}

export const keyOf = (change: Change): Key => change.key;

/** One reconcile under way: its generator, and the effects that it yields, one task each. */
class Reconciling {
  readonly #stale: ReturnType<Host["stale"]>;
  #wakeAt = Infinity;

  constructor(
    readonly host: Host,
    readonly work: Work,
    readonly outcomes: Subscriber<Outcome>,
  ) {
    this.#stale = host.stale();
  }

  start(sync: (key: Key) => Reconcile | undefined): void {
    let steps;
    try {
      steps = sync(this.work.key);
    } catch (error) {
      return this.#fail(error);
    }
    if (steps) this.#resume(steps, "next");
    else this.#end("done");
  }

  #resume(steps: Reconcile, how: "next" | "throw", answer?: unknown): void {
    // A controller that has died does not even learn the answer to its last request.
    if (this.outcomes.closed) return;
    let step;
    try {
      step = how === "next" ? steps.next(answer) : steps.throw(answer);
      for (; !step.done && step.value.verb === "wake"; step = steps.next()) {
        this.#wakeAt = Math.min(this.#wakeAt, step.value.at);
      }
    } catch (error) {
      return this.#fail(error);
    }
    if (step.done) return this.#end("done");
    const { kernel, actor } = this.host;
    if (step.value.verb === "give way") return kernel.whenQuiet(() => this.#resume(steps, "next"));
    const request = step.value as Request;
    kernel.enqueue(() => this.#perform(steps, request), kernel.cause, actor);
  }

  #perform(steps: Reconcile, request: Request): void {
    if (this.outcomes.closed) return;
    let answer: unknown;
    try {
      answer = this.host.perform(request, this.host.kernel.cause.change, this.#stale);
    } catch (error) {
      return this.#resume(steps, "throw", error);
    }
    this.#resume(steps, "next", answer);
  }

  #fail(error: unknown): void {
    this.#end(ApiError.is(error, "Conflict") ? "conflict" : "failed", error);
  }

  #end(result: Outcome["result"], error?: unknown): void {
    this.work.finish({ result, wakeAt: this.#wakeAt });
    this.outcomes.next({ key: this.work.key, result, error });
  }
}

/** Runs `sync` for each key that the work queue hands out, and carries out its effects. */
export function reconcileKeys(
  { host }: Context,
  sync: (key: Key) => Reconcile | undefined,
): OperatorFunction<Work, Outcome> {
  return (works) =>
    new Observable((subscriber) =>
      works.subscribe({
        next: (work) => new Reconciling(host, work, subscriber).start(sync),
        error: (error) => subscriber.error(error),
      }),
    );
}

/** Runs `sync` on the cached object of each key. One that is gone needs nothing: what it owned is garbage now. */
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
