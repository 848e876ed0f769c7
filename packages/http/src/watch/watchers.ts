import type { ServerResponse } from "node:http";
import { filter, merge, type Subscription } from "rxjs";
import type { LiveWorld } from "../live/live-world.ts";
import { Outlet } from "./outlet.ts";
import { Watcher, type WatchOrder } from "./watcher.ts";

const topicOf = (cluster: string, resource: string): string => `${resource} ${cluster}`;

/** The open watches of a server. It hands each committed change to those of its cluster and resource. */
export class Watchers {
  readonly #live: LiveWorld;
  readonly #byTopic = new Map<string, Set<Watcher>>();
  readonly #subscription: Subscription;

  constructor(live: LiveWorld) {
    this.#live = live;
    this.#subscription = live.committed.subscribe((change) => {
      const watchers = this.#byTopic.get(topicOf(change.cluster, change.resource));
      if (!watchers?.size) return;
      const lines = new Map<string, Buffer>();
      for (const watcher of watchers) watcher.offer(change, lines);
    });
  }

  add(order: WatchOrder, response: ServerResponse): void {
    if (response.destroyed || this.#subscription.closed) return void response.end();
    const topic = topicOf(order.cluster, order.lens.resource);
    const watchers = this.#byTopic.get(topic) ?? new Set();
    const watcher = new Watcher(this.#live, order, new Outlet(response));
    const end = () => watcher.end();
    this.#byTopic.set(topic, watchers.add(watcher));
    const { fleet } = this.#live.world;
    const clusterLeaves = fleet.links.changes.pipe(filter((name) => name === order.cluster && !fleet.find(name)));
    const outdated = merge(order.outdated, clusterLeaves).subscribe(() => void this.#live.nextCommit().then(end, end));
    response.once("close", () => {
      outdated.unsubscribe();
      watchers.delete(watcher);
      watcher.end();
    });
  }

  close(): void {
    this.#subscription.unsubscribe();
    for (const watchers of this.#byTopic.values()) for (const watcher of watchers) watcher.end();
  }
}
