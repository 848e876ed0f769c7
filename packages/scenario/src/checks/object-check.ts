import { type KubeObject, matchesPattern } from "@orrery/model";
import type { Source } from "../files/source.ts";
import type { Count, ObjectCheck } from "../format/step.ts";
import type { Difference } from "../result.ts";
import { someOf } from "../some-of.ts";
import { unmetCount } from "./count.ts";
import { pairOff } from "./pair-off.ts";
import type { Selection } from "./selection.ts";
import { closestTo, compileSubset, type Subset } from "./subset.ts";

/** How a check fails to hold. */
export interface Miss {
  readonly message: string;
  /** The object to tell more about. */
  readonly subject?: KubeObject;
  readonly differences?: readonly Difference[];
  readonly lines?: readonly string[];
  /** Takes time, and is of no use while `within` still waits. */
  readonly values?: () => string[];
  /** The check wants more objects than it selects, so the one to show is among those that it does not. */
  readonly wantsMore?: boolean;
}

const nameOf = (object: KubeObject): string => object.metadata.name;

/** What a check says of the objects that it selects, wherever those come from. */
export class Assertion {
  readonly #match: Subset | undefined;
  readonly #count: Count | undefined;

  constructor(
    readonly check: ObjectCheck,
    readonly selection: Selection,
    readonly source: Source,
    countByDefault?: Count,
  ) {
    this.#match = check.match && compileSubset(check.match, selection.kind, source.at("match"));
    this.#count = check.count ?? (check.names ? undefined : countByDefault);
  }

  get #subject(): string {
    const { changes, by } = this.check;
    return changes ? `${changes} of ${String(this.selection)}${by ? ` by ${by}` : ""}` : String(this.selection);
  }

  judge(objects: readonly KubeObject[]): Miss | undefined {
    return this.judgeSet(objects.length, () => objects) ?? this.judgeEach(objects);
  }

  /** `count` and `names`. The objects are asked for only if they are needed. */
  judgeSet(size: number, objects: () => readonly KubeObject[]): Miss | undefined {
    const wanted = unmetCount(this.#count, size);
    if (wanted !== undefined) {
      const found = size === 0 ? "none" : `${size}: ${someOf(objects().map(nameOf))}`;
      const wantsMore = size < (typeof this.#count === "number" ? this.#count : (this.#count?.min ?? 0));
      return { message: `expected ${wanted} ${this.#subject}, found ${found}`, subject: objects().at(-1), wantsMore };
    }
    if (!this.check.names) return undefined;
    const { unmet, spare } = pairOff(this.check.names, objects(), (pattern, object) =>
      matchesPattern(pattern, nameOf(object)),
    );
    if (unmet.length === 0 && spare.length === 0) return undefined;
    const lines = [...unmet.map((name) => `- ${name}`), ...spare.map((object) => `+ ${nameOf(object)}`)];
    return { message: `the names of ${this.#subject} differ`, subject: spare[0], lines };
  }

  /** `match`. */
  judgeEach(objects: readonly KubeObject[]): Miss | undefined {
    const match = this.#match;
    const failing = match ? objects.filter((object) => match(object).length > 0) : [];
    const closest = match && closestTo(failing, (object) => match(object));
    if (!closest) return undefined;
    const how = objects.length === 1 ? "" : `${failing.length} of ${objects.length} `;
    const message = `${how}${this.#subject} ${failing.length === 1 ? "does" : "do"} not match`;
    return { message, subject: closest.value, differences: closest.differences };
  }
}
