import type { Kernel, Timer } from "@orrery/kernel";
import type { KubeObject } from "@orrery/model";
import { type Change, STALE_LIMIT, type Staleness } from "@orrery/store";
import { first, merge, type Observable, Subject, type Subscription } from "rxjs";
import type { Arrivals, Cache } from "./cache.ts";
import type { Lags } from "./faults/lags.ts";
import { View } from "./view.ts";

interface Withheld {
  readonly change: Change;
  readonly view: View;
  readonly since: number;
}

/** Through how many late changes a reconcile looks for stale objects. */
const MOST_SEARCHED = 1000;

const versionOf = (object: KubeObject | undefined) => object && Number(object.metadata.resourceVersion);

/** What one running controller sees of the clusters, and the changes that are still on their way to it. */
export class Sight {
  /** By cluster. */
  readonly #views = new Map<string, View>();
  /** What it has not been shown, oldest first, and the part of that whose time has not come. */
  readonly #unseen = new Set<Change>();
  #waiting: Withheld[] = [];
  readonly #shown = new Subject<void>();
  #timer: Timer | undefined;
  #following: Subscription | undefined;
  #intercepting: Subscription | undefined;

  constructor(
    readonly controller: string,
    readonly home: string,
    readonly kernel: Kernel,
    readonly arrivals: Arrivals,
    readonly lags: Lags,
  ) {}

  /** From here on, and until `close`, lags delay what it sees. */
  open(): void {
    this.#following = this.lags.changes.subscribe(() => this.#adjust());
    if (this.lags.areAny) this.#adjust();
  }

  close(): void {
    this.#following?.unsubscribe();
    this.#intercepting?.unsubscribe();
    this.#timer?.cancel();
  }

  /** The same view for as long as the cluster lasts. */
  of(cache: Cache): View {
    const { controller, home, lags } = this;
    const { cluster } = cache.store;
    const known = this.#views.get(cluster);
    if (known?.shared === cache) return known;
    const view = new View(cache, { controller, home, cluster }, lags);
    this.#views.set(cluster, view);
    if (lags.areAny && cluster === home) this.#rewind(view, lags.takeMissed(view.connection));
    return view;
  }

  /** The objects, of the kinds that it uses, on which it differs from the store. */
  stale(): Staleness[] | undefined {
    if (this.#unseen.size === 0 && this.arrivals.underway.size === 0) return undefined;
    const found = new Map<string, Staleness>();
    let searched = 0;
    for (const { cluster, resource, key, old } of this.#late()) {
      if (found.size === STALE_LIMIT || ++searched > MOST_SEARCHED) break;
      const view = this.#views.get(cluster);
      const id = `${cluster} ${resource} ${key}`;
      if (found.has(id) || !view?.uses(resource)) continue;
      const actual = versionOf(view.shared.store.objects.table({ resource }).get(key));
      found.set(id, { cluster, resource, key, held: versionOf(old), actual });
    }
    const differing = [...found.values()].filter(({ held, actual }) => held !== actual);
    return differing.length > 0 ? differing : undefined;
  }

  /** Emits once it has seen every change that has been made so far. Undefined if it has already. */
  catchingUp(): Observable<unknown> | undefined {
    const awaited = [...this.#late()].filter(({ cluster, resource }) => this.#views.get(cluster)?.uses(resource));
    if (awaited.length === 0) return undefined;
    const isSeen = (change: Change) => !this.#unseen.has(change) && !this.arrivals.underway.has(change);
    return merge(this.arrivals.done, this.#shown).pipe(
      first(() => awaited.findLast((each) => !isSeen(each)) === undefined),
    );
  }

  *#late(): Iterable<Change> {
    yield* this.#unseen;
    yield* this.arrivals.underway;
  }

  #rewind(view: View, missed: readonly Change[]): void {
    const underway = new Set([...this.arrivals.underway].map(({ version }) => version));
    const cached = missed.filter(({ version }) => !underway.has(version));
    for (const change of cached.toReversed()) view.withhold(change, true);
    for (const change of cached) this.#delay(change, view);
  }

  #intercept(change: Change): void {
    const view = this.#views.get(change.cluster);
    if (!view) return;
    if (!view.isDetached(change.resource) && this.lags.delayOf(view.connection, change.resource) === 0) return;
    view.withhold(change, false);
    this.#delay(change, view);
  }

  #delay(change: Change, view: View): void {
    const withheld = { change, view, since: this.kernel.now() };
    this.#unseen.add(change);
    this.#waiting.push(withheld);
    this.#wakeFor(withheld);
  }

  #dueOf({ change, view, since }: Withheld): number {
    return since + this.lags.delayOf(view.connection, change.resource);
  }

  #wakeFor(withheld: Withheld): void {
    const due = this.#dueOf(withheld);
    if (this.#timer && this.#timer.due <= due) return;
    this.#timer?.cancel();
    this.#timer = this.kernel.at(due, () => this.#release());
  }

  /** All changes of a resource wait equally long, so they stay in order. */
  #release(): void {
    this.#timer?.cancel();
    this.#timer = undefined;
    const isDue = (withheld: Withheld) => this.#dueOf(withheld) <= this.kernel.now();
    const due = this.#waiting.filter(isDue);
    this.#waiting = this.#waiting.filter((withheld) => !isDue(withheld));
    for (const withheld of this.#waiting) this.#wakeFor(withheld);
    for (const { change, view } of due) {
      this.kernel.deliver(() => this.#show(change, view), {
        change: change.version,
        depth: this.kernel.cause.depth + 1,
      });
    }
  }

  #show(change: Change, view: View): void {
    this.#unseen.delete(change);
    view.show(change);
    this.#shown.next();
  }

  #adjust(): void {
    this.#intercepting ??= this.arrivals.next.subscribe((change) => this.#intercept(change));
    this.#release();
    for (const view of this.#views.values()) view.rejoin();
  }
}
