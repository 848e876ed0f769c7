import { GENERATED_NAME } from "@orrery/model";
import { MAX_CANDIDATES, type NameProblem, type NameScheme, type NameSite } from "@orrery/naming";
import type { Subject } from "./population.ts";

/** Stands for the characters that are drawn at random. */
const DRAWN = "x".repeat(GENERATED_NAME.suffixLength);

export interface Outcome {
  readonly name: string;
  /** It ends in random characters, and counts as free. */
  readonly isDrawn: boolean;
}

export interface Fault {
  readonly problem: NameProblem["problem"];
  readonly name: string;
}

/** A scheme at its site, asked as a controller would ask it. */
export class Contender {
  constructor(
    readonly site: NameSite,
    readonly scheme: NameScheme,
  ) {}

  name({ inputs }: Subject, collisionCount = 0): Outcome {
    const given = this.scheme.name(inputs, collisionCount);
    if ("name" in given) return { name: given.name, isDrawn: false };
    // A controller that tries again completes a prefix itself, and may fill the whole limit.
    const room = this.site.triesAgain ? this.site.limit.maxLength - DRAWN.length : GENERATED_NAME.maxPrefixLength;
    return { name: given.generateName.slice(0, room) + DRAWN, isDrawn: true };
  }

  /** Equal for names that cannot both exist. */
  place({ inputs, namespace, cluster = "" }: Subject, name: string): string {
    return `${cluster}/${this.site.namespaceOf?.(inputs) ?? namespace}/${name}`;
  }

  /** Whether it has another name to offer when the first is taken. */
  retries(subject: Subject): boolean {
    return this.site.triesAgain === true && this.name(subject).name !== this.name(subject, 1).name;
  }

  /** The name that a subject ends up with. `isLost` if another has it, and the scheme offers no way out. */
  settle(subject: Subject, isTaken: (place: string) => boolean): Outcome & { clashes: number; isLost: boolean } {
    const tried = new Set<string>();
    for (let clashes = 0; ; clashes++) {
      const { name, isDrawn } = this.name(subject, clashes);
      const isFree = isDrawn || !isTaken(this.place(subject, name));
      const isLast = !this.site.triesAgain || tried.has(name) || clashes + 1 === MAX_CANDIDATES;
      if (isFree || isLast) return { name, isDrawn, clashes, isLost: !isFree };
      tried.add(name);
    }
  }

  refusal(name: string): "too-long" | "invalid" | undefined {
    const { maxLength, syntax } = this.site.limit;
    if (name.length > maxLength) return "too-long";
    return syntax(name).length > 0 ? "invalid" : undefined;
  }

  /** All that goes wrong when a few subjects ask in turn. */
  faults(subjects: readonly Subject[]): Fault[] {
    const taken = new Set<string>();
    return subjects.flatMap((subject) => {
      const { name, isDrawn, isLost } = this.settle(subject, (place) => taken.has(place));
      taken.add(this.place(subject, name));
      const problem = isLost ? "collision" : this.refusal(name);
      return problem ? [{ problem, name: isDrawn ? name.slice(0, -DRAWN.length).padEnd(name.length, "?") : name }] : [];
    });
  }
}
