type Ending = readonly [singular: RegExp, plural: string];

/** As Kubernetes' code generators form it. The first ending that matches decides. */
const GENERATED: readonly Ending[] = [
  [/^(.|endpoints)$/, "$&"],
  [/([sxz]|[cs]h)$/, "$&es"],
  [/(?<=[b-df-hj-np-tv-z])y$/, "ies"],
  [/fe?$/, "ves"],
];

/** As client-go guesses it where it has no discovery, in its fake clients for one. */
const GUESSED: readonly Ending[] = [
  [/endpoints$/, "$&"],
  [/s$/, "ses"],
  [/y$/, "ies"],
];

function inflect(kind: string, endings: readonly Ending[]): string {
  const word = kind.toLowerCase();
  const ending = endings.find(([singular]) => singular.test(word));
  return ending ? word.replace(...ending) : `${word}s`;
}

export const pluralOf = (kind: string): string => inflect(kind, GENERATED);
export const guessedPluralOf = (kind: string): string => inflect(kind, GUESSED);
