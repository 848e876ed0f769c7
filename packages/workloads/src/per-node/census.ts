import type { Node, Pod } from "@orrery/builtins";

/** A node and one owner's pods on it. Pods may outlast their node. */
export interface Post {
  readonly name: string;
  readonly node: Node | undefined;
  readonly pods: readonly Pod[];
}

/** What a controller makes of a post. */
export interface Finding<Tag extends string> {
  readonly tags: readonly (Tag | false | undefined)[];
  /** The pods that should go. */
  readonly surplus?: readonly Pod[];
  /** When the finding lapses, though nothing has changed. */
  readonly until?: number;
}

export type Assess<Tag extends string> = (post: Post, now: number) => Finding<Tag>;

type Entry<Tag extends string> = Post & Finding<Tag>;

/**
 * One owner's nodes, filed under tags such as "vacant". A rollout reconciles a few times for each node, so to look at
 * every node each time would take quadratic time. Here a node is looked at again only when it or its pods change.
 */
export class Census<Tag extends string> {
  readonly #entries = new Map<string, Entry<Tag>>();
  readonly #byTag = new Map<Tag, Map<string, Entry<Tag>>>();
  readonly #lapses = new Map<string, number>();
  readonly #changed: Set<string>;

  constructor(
    readonly assess: Assess<Tag>,
    readonly postAt: (name: string) => Post,
    names: Iterable<string>,
  ) {
    this.#changed = new Set(names);
  }

  touch(name: string): void {
    this.#changed.add(name);
  }

  refresh(now: number): void {
    for (const [name, until] of this.#lapses) if (until <= now) this.touch(name);
    for (const name of this.#changed) this.#file(this.postAt(name), now);
    this.#changed.clear();
  }

  /** No event marks the moment at which a finding lapses, so the controller must wake for it. */
  get nextLapse(): number {
    return [...this.#lapses.values()].reduce((a, b) => Math.min(a, b), Infinity);
  }

  count(tag: Tag): number {
    return this.#byTag.get(tag)?.size ?? 0;
  }

  /** Those that have had the tag for longest come first. */
  tagged(tag: Tag, limit = Infinity): Entry<Tag>[] {
    const found: Entry<Tag>[] = [];
    for (const entry of this.#byTag.get(tag)?.values() ?? []) {
      if (!(found.length < limit)) break;
      found.push(entry);
    }
    return found;
  }

  #file(post: Post, now: number): void {
    const { name } = post;
    const finding = post.node || post.pods.length > 0 ? this.assess(post, now) : undefined;
    for (const tag of this.#entries.get(name)?.tags ?? []) {
      if (tag && !finding?.tags.includes(tag)) this.#byTag.get(tag)?.delete(name);
    }
    this.#entries.delete(name);
    this.#lapses.delete(name);
    if (!finding) return;

    const entry = { ...post, ...finding };
    this.#entries.set(name, entry);
    if (finding.until !== undefined && finding.until < Infinity) this.#lapses.set(name, finding.until);
    for (const tag of finding.tags) if (tag) this.#byTag.set(tag, (this.#byTag.get(tag) ?? new Map()).set(name, entry));
  }
}
