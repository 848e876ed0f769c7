import { Event } from "@orrery/builtins";
import type { Key } from "@orrery/model";
import type { ChangeLog, Heading } from "@orrery/store";

/** One object, from its creation to its deletion. */
export interface Life {
  readonly cluster: string;
  readonly resource: string;
  readonly key: Key;
  readonly isEvent: boolean;
  /** The writer of the first change that was seen. */
  readonly creator: string;
  /** Oldest first, and never empty. */
  readonly entries: Entry[];
}

export interface Entry extends Omit<Heading, "cluster" | "resource" | "key"> {
  readonly life: Life;
}

/** How many of the entries, which are in order, are no later than the version. */
export function countUpTo(entries: readonly Entry[], version: number): number {
  let [low, high] = [0, entries.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((entries[middle] as Entry).version <= version) low = middle + 1;
    else high = middle;
  }
  return low;
}

export const latestUpTo = (entries: readonly Entry[], version: number): Entry | undefined =>
  entries[countUpTo(entries, version) - 1];

/** The change that left the object as it was at the version. Undefined if it did not exist then. */
export function stateAt({ entries }: Life, version: number): Entry | undefined {
  const entry = latestUpTo(entries, version);
  return entry?.type === "delete" ? undefined : entry;
}

/** The last life of each key, and all lives in the order of their creation. */
class Lives {
  readonly latest = new Map<Key, Life>();
  readonly all = new Set<Life>();
}

/** A log without its bodies, in memory: by version, and by object. */
export class LogIndex {
  #entries: Entry[] = [];
  #compacted = 0;
  readonly #clusters = new Map<string, Map<string, Lives>>();

  constructor(readonly log: ChangeLog) {}

  /** Oldest first. */
  get entries(): readonly Entry[] {
    return this.#entries;
  }

  get lastVersion(): number {
    return this.#entries.at(-1)?.version ?? 0;
  }

  /** All that there ever were, in the order of their first change. */
  get clusters(): string[] {
    return [...this.#clusters.keys()];
  }

  /** In the order of their first change. */
  resourcesOf(cluster: string): string[] {
    return [...(this.#clusters.get(cluster)?.keys() ?? [])];
  }

  /** In the order of their creation. */
  livesOf(cluster: string, resource: string): Iterable<Life> {
    return this.#clusters.get(cluster)?.get(resource)?.all ?? [];
  }

  /** The objects of a resource that existed at the version, each as its latest change by then. */
  existing(cluster: string, resource: string, version: number): Entry[] {
    const found: Entry[] = [];
    for (const life of this.livesOf(cluster, resource)) {
      const entry = stateAt(life, version);
      if (entry) found.push(entry);
    }
    return found;
  }

  at(version: number): Entry | undefined {
    const entry = latestUpTo(this.#entries, version);
    return entry?.version === version ? entry : undefined;
  }

  /** Takes in what the log has gained, and lets go of what it has dropped. */
  catchUp(): void {
    const { compactedVersion } = this.log;
    if (compactedVersion > this.#compacted) {
      if (compactedVersion <= this.lastVersion) this.#compact(compactedVersion);
      else this.#forgetAll();
      this.#compacted = compactedVersion;
    }
    for (const heading of this.log.headings(this.lastVersion)) this.#add(heading);
  }

  #add({ version, time, cluster, type, resource, key, writer, reason, cause, isStale }: Heading): void {
    const lives = this.#livesFor(cluster, resource);
    let life = lives.latest.get(key);
    if (!life || type === "create") {
      life = { cluster, resource, key, isEvent: resource === Event.resource, creator: writer, entries: [] };
      lives.latest.set(key, life);
      lives.all.add(life);
    }
    if (type === "delete") lives.latest.delete(key);
    const entry = { version, time, type, writer, reason, cause, isStale, life };
    life.entries.push(entry);
    this.#entries.push(entry);
  }

  #livesFor(cluster: string, resource: string): Lives {
    let resources = this.#clusters.get(cluster);
    if (!resources) this.#clusters.set(cluster, (resources = new Map<string, Lives>()));
    let lives = resources.get(resource);
    if (!lives) resources.set(resource, (lives = new Lives()));
    return lives;
  }

  /** As the log does it: of the changes up to the version, only the last to each object that then exists is kept. */
  #compact(version: number): void {
    const old = this.#entries.slice(0, countUpTo(this.#entries, version));
    const kept = old.filter((entry) => stateAt(entry.life, version) === entry);
    for (const life of new Set(old.map((entry) => entry.life))) {
      life.entries.splice(0, countUpTo(life.entries, version) - (stateAt(life, version) ? 1 : 0));
      if (life.entries.length === 0) this.#livesFor(life.cluster, life.resource).all.delete(life);
    }
    this.#entries = [...kept, ...this.#entries.slice(old.length)];
  }

  /** Changes were dropped before they were seen, and a deletion among them has left no sign. */
  #forgetAll(): void {
    this.#entries = [];
    this.#clusters.clear();
  }
}
