// The slips that a controller's types would have caught, for controllers that nobody has type-checked.
import { ApiError, isRecord, type Key, type Kind } from "@orrery/model";
import type { ClusterView } from "./context.ts";
import type { Api, Effect, Reconcile } from "./effects.ts";
import { Misuse } from "./misuse.ts";
import { Repeats } from "./repeats.ts";

const tagOf = (value: unknown): unknown => (Object(value) as { [Symbol.toStringTag]?: unknown })[Symbol.toStringTag];

export const isAsync = (fn: unknown): boolean => String(tagOf(fn)).startsWith("Async");

const NO_GENERATOR = "a sync is a generator, as in `function* sync(object, context)`, and uses `yield*` for `await`";

function checkEffect(effect: Effect): void {
  if ("kind" in effect && typeof effect.kind?.resource !== "string")
    throw new Misuse('an effect takes a kind first, such as `Pod` imported from "orrery", and not its name');
  if ("because" in effect && typeof effect.because !== "string")
    throw new Misuse('a write takes its reason in words, for the log, as in `api.delete(Pod, pod, "it is surplus")`');
  if (effect.verb === "get" && typeof effect.address?.name !== "string")
    throw new Misuse("api.get takes an address, as in `api.get(Pod, { namespace, name })`, and not a key");
  if (effect.verb === "wake" && Number.isNaN(Number(effect.at)))
    throw new Misuse("wakeAt takes a time in milliseconds, as in `api.wakeAt(context.now() + 5000)`");
}

function checked<Given extends Pick<Kind, "resource">>(kind: Given): Given {
  if (typeof kind?.resource === "string") return kind;
  throw new Misuse('a watch or the cache takes a kind, such as `Pod` imported from "orrery", and not its name');
}

function checkedKey(key: Key): Key {
  // A key that is missing, as that of an owner may be, finds nothing, and rightly so.
  if (!isRecord(key)) return key;
  throw new Misuse("cache.get takes a key, as in `cache.get(Pod, keyAt({ namespace, name }))`, and not an address");
}

/** Given a kind's name, the cache would find nothing, and a watch would show every kind. */
export const checkingKinds = (view: ClusterView): Pick<ClusterView, "cache" | "changes"> => ({
  changes: (kind) => view.changes(kind && checked(kind)),
  cache: {
    get: (kind, key) => view.cache.get(checked(kind), checkedKey(key)),
    all: (kind) => view.cache.all(checked(kind)),
    lookup: (kind, index, term) => view.cache.lookup(checked(kind), index, term),
    resourcesInUse: () => view.cache.resourcesInUse(),
  },
});

/** A request is carried out in a task of its own, so a fault in it needs to be told where it was built. */
function* carriedOut(effect: Reconcile<unknown>, built: Error, onStart: () => void): Reconcile<unknown> {
  onStart();
  try {
    return yield* effect;
  } catch (error) {
    if (error instanceof Error && !(error instanceof ApiError)) error.stack += `\n${built.stack}`;
    throw error;
  }
}

/** Sees to it that each effect which a reconcile builds is also carried out. */
export class Inspector {
  /** Those of the reconcile that is running right now, each with the place where it was built. */
  #unstarted: Map<Reconcile<unknown>, { method: string; built: Error }> | undefined;

  /** `enter` runs each stretch of a reconcile's own code. */
  constructor(readonly enter = <T>(action: () => T): T => action()) {}

  /** The same effects, watched. */
  watch(api: Api): Api {
    return new Proxy(api, {
      get: (_, method: keyof Api) => {
        const build: unknown = api[method];
        if (typeof build !== "function" || method in Object.prototype) return build;
        return (...args: unknown[]) => this.#tracked(method, build.apply(api, args) as Reconcile<unknown>);
      },
    });
  }

  /** The steps that `begin` gets from `sync`, each effect by way of `send`. */
  *run(sync: unknown, begin: () => Reconcile | undefined, send: (effect: Effect) => Effect): Reconcile {
    if (isAsync(sync)) throw new Misuse(`this sync is async; ${NO_GENERATOR}`, sync);
    const unstarted = new Map<Reconcile<unknown>, { method: string; built: Error }>();
    const watched = <T>(action: () => T): T => {
      this.#unstarted = unstarted;
      try {
        return this.enter(action);
      } finally {
        this.#unstarted = undefined;
      }
    };

    const repeats = new Repeats();
    const steps = watched(begin);
    if (steps !== undefined && tagOf(steps) !== "Generator") throw new Misuse(NO_GENERATOR, sync);
    for (let step = steps && watched(() => steps.next()); steps && step && !step.done;) {
      if (!(Object(step.value) as { verb?: string }).verb) {
        const clue = unstarted.get(step.value as never)?.built ?? sync;
        throw new Misuse("an effect is carried out by `yield*`, with the star, and nothing else can be yielded", clue);
      }
      repeats.count(step.value);
      let resume;
      try {
        checkEffect(step.value);
        const answer = yield send(step.value);
        repeats.noteAccepted(step.value);
        resume = () => steps.next(answer);
      } catch (refusal) {
        resume = () => steps.throw(refusal);
      }
      step = watched(resume);
    }
    for (const { method, built } of unstarted.values()) {
      const advice = steps ? "put `yield*` before it" : NO_GENERATOR;
      throw new Misuse(`api.${method}(...) was never carried out: ${advice}`, built);
    }
  }

  #tracked(method: string, effect: Reconcile<unknown>): Reconcile<unknown> {
    const unstarted = this.#unstarted;
    const built = new Error(`api.${method}`);
    const tracked: Reconcile<unknown> = carriedOut(effect, built, () => unstarted?.delete(tracked));
    unstarted?.set(tracked, { method, built });
    return tracked;
  }
}
