import type { Lens } from "@orrery/apiserver";
import { type KubeObject, MINUTE } from "@orrery/model";
import type { Change } from "@orrery/store";
import type { Observable } from "rxjs";
import type { Presenter } from "../answer/presenter.ts";
import { expired, failure } from "../answer/refusals.ts";
import type { LiveWorld } from "../live/live-world.ts";
import type { Outlet } from "./outlet.ts";

export interface WatchOrder {
  readonly cluster: string;
  readonly lens: Lens;
  readonly presenter: Presenter;
  /** Emits when the kind changes or goes. The watch then ends, and a client that still wants it starts another. */
  readonly outdated: Observable<unknown>;
  /** Sent first, as if they had just been created. */
  readonly initial: KubeObject[];
  /** The version after which changes are sent. */
  readonly after: number;
  readonly wantsBookmarks: boolean;
  readonly marksInitialEnd: boolean;
  readonly timeout: number;
}

const EVENT_TYPES = { create: "ADDED", update: "MODIFIED", delete: "DELETED" };
const BOOKMARK_INTERVAL = MINUTE;
const CHANGES_PER_TURN = 200;

const lineOf = (type: string, object: unknown): Buffer => Buffer.from(`${JSON.stringify({ type, object })}\n`);

/**
 * One watch. While its client keeps up, it passes changes on as they are committed. Otherwise it holds nothing but its
 * place in the log, and reads on from there as fast as the client does.
 */
export class Watcher {
  readonly #live: LiveWorld;
  readonly #order: WatchOrder;
  readonly #outlet: Outlet;
  readonly #timers: NodeJS.Timeout[];
  /** Nothing up to this version is still owed. */
  #position: number;
  #isCurrent = false;
  #isFirstEvent = true;

  constructor(live: LiveWorld, order: WatchOrder, outlet: Outlet) {
    this.#live = live;
    this.#order = order;
    this.#outlet = outlet;
    this.#position = order.after;
    this.#timers = [
      setInterval(() => this.#reportProgress(), BOOKMARK_INTERVAL),
      setTimeout(() => {
        this.#reportProgress();
        this.end();
      }, order.timeout),
    ];
    this.#begin().catch((error: unknown) => this.#fail(error));
  }

  /** `lines` is shared by all who are offered the change, so that each form of it is serialised once. */
  offer(change: Change, lines: Map<string, Buffer>): void {
    if (change.version <= this.#position) return;
    try {
      const line = this.#lineFor(change, lines);
      if (!line) return;
      if (!this.#isCurrent) return this.#outlet.defer(line);
      this.#send(line);
      this.#position = change.version;
      if (this.#outlet.isFull) this.#fallBehind().catch((error: unknown) => this.#fail(error));
    } catch (error) {
      this.#fail(error);
    }
  }

  end(): void {
    for (const timer of this.#timers) clearTimeout(timer);
    this.#outlet.end();
  }

  async #begin(): Promise<void> {
    const { initial, after, marksInitialEnd } = this.#order;
    // Taken out of the order, which lives as long as the watch does.
    for (const object of initial.splice(0)) {
      this.#send(this.#event("ADDED", object));
      if (this.#outlet.isFull) await this.#outlet.ready();
      if (!this.#outlet.isOpen) return;
    }
    if (marksInitialEnd) this.#bookmark(after, { "k8s.io/initial-events-end": "true" });
    await this.#catchUp();
  }

  async #fallBehind(): Promise<void> {
    this.#isCurrent = false;
    await this.#outlet.ready();
    await this.#catchUp();
  }

  async #catchUp(): Promise<void> {
    while (this.#outlet.isOpen && !this.#replaySome()) await this.#outlet.ready();
  }

  /** Returns whether it reached the present. From that very moment `offer` takes over, so no change falls between. */
  #replaySome(): boolean {
    const { committedVersion, world } = this.#live;
    const { log } = world.store;
    const { cluster, lens } = this.#order;
    const after = this.#position;
    if (after < log.compactedVersion) throw expired(`too old resource version: ${after} (${log.compactedVersion})`);

    let count = 0;
    const query = { cluster, resource: lens.resource, after, first: CHANGES_PER_TURN };
    for (const change of after < committedVersion ? log.read(query) : []) {
      if (change.version > committedVersion) break;
      const line = this.#lineFor(change, new Map());
      if (line) this.#send(line);
      this.#position = change.version;
      if (++count === CHANGES_PER_TURN || this.#outlet.isFull) return false;
    }
    this.#position = Math.max(after, committedVersion);
    return (this.#isCurrent = true);
  }

  #lineFor(change: Change, lines: Map<string, Buffer>): Buffer | undefined {
    const seen = this.#order.lens.see(change);
    if (!seen) return undefined;
    const id = `${seen.type} ${this.#isFirstEvent} ${this.#order.presenter.id}`;
    const line = lines.get(id) ?? this.#event(EVENT_TYPES[seen.type], seen.object);
    lines.set(id, line);
    return line;
  }

  #event(type: string, object: KubeObject): Buffer {
    return lineOf(type, this.#order.presenter.object(object, { withColumns: this.#isFirstEvent }));
  }

  #send(line: Buffer): void {
    this.#isFirstEvent = false;
    this.#outlet.write(line);
  }

  #reportProgress(): void {
    if (!this.#order.wantsBookmarks || !this.#isCurrent || this.#outlet.isFull) return;
    this.#bookmark(Math.max(this.#position, this.#live.committedVersion));
  }

  #bookmark(version: number, annotations?: object): void {
    const metadata = { resourceVersion: String(version), annotations };
    this.#outlet.write(lineOf("BOOKMARK", this.#order.presenter.bookmark(metadata)));
  }

  #fail(error: unknown): void {
    this.#outlet.write(lineOf("ERROR", failure(error).body));
    this.end();
  }
}
