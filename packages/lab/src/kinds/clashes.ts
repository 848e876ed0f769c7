import type { Rival } from "./rivals.ts";

type Names = Pick<Rival, "group" | "kind" | "listKind" | "plural" | "singular">;

export interface Clash {
  readonly name: string;
  /** What the name is to the other kind. */
  readonly as: "kind" | "list kind" | "plural" | "singular" | "short name";
  readonly resource: string;
  /** Within a group a name can be had once. Across groups, kubectl has to pick one of the two. */
  readonly effect: "refused" | "ambiguous";
  readonly file?: string;
  readonly line?: number;
}

/** One clash for each rival: the first of its names that the candidate wants too. */
export function clashesOf(candidate: Names, rivals: readonly Rival[]): Clash[] {
  const wanted = [candidate.kind, candidate.plural, candidate.singular];
  return rivals.flatMap(({ resource, group, kind, listKind, plural, singular, shortNames, place }) => {
    const isSameGroup = group === candidate.group;
    const held: Pick<Clash, "as" | "name">[] = [
      { as: "kind", name: kind },
      { as: "plural", name: plural },
      { as: "singular", name: singular },
      ...shortNames.map((name) => ({ as: "short name", name }) as const),
      ...(isSameGroup ? [{ as: "list kind", name: listKind } as const] : []),
    ];
    const shared = held.find(({ name }) => wanted.includes(name) || (isSameGroup && name === candidate.listKind));
    return shared ? { ...shared, resource, effect: isSameGroup ? "refused" : "ambiguous", ...place } : [];
  });
}

export interface Completion {
  /** How many letters single the resource out. Absent if even all of them do not. */
  readonly letters?: number;
  readonly prefix?: string;
  /** The resources that are still offered one letter earlier. */
  readonly against: readonly string[];
}

/** `kubectl get` completes a plural with its group. */
export function completionOf(resource: string, rivals: readonly Rival[]): Completion {
  let against = rivals.filter((rival) => rival.isCompleted).map((rival) => rival.resource);
  for (let letters = 1; letters <= resource.length; letters++) {
    const prefix = resource.slice(0, letters);
    const left = against.filter((other) => other.startsWith(prefix));
    if (left.length === 0) return { letters, prefix, against: letters > 1 ? against : [] };
    against = left;
  }
  return { against };
}
