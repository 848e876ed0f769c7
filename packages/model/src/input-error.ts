import leven from "leven";

/** What a person wrote or asked for is wrong. The message is all that they need: no stack trace is shown. */
export class InputError extends Error {
  override readonly name: string = "InputError";
}

/** The candidate that `word` is most likely a slip for. */
export function nearest(word: string, candidates: Iterable<string>): string | undefined {
  let best: string | undefined;
  let bestDistance = Math.min(Math.max(2, Math.floor(word.length / 3)), word.length - 1, 4) + 1;
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - word.length) >= bestDistance) continue;
    const distance = leven(word.toLowerCase(), candidate.toLowerCase());
    if (distance < bestDistance) [best, bestDistance] = [candidate, distance];
  }
  return best;
}

const MOST_LISTED = 24;

/** Words the refusal of an unknown name: with the likely one, or else with all of them if they are few. */
export function unknownName(what: string, word: string, candidates: Iterable<string>): string {
  const known = [...candidates];
  const likely = nearest(word, known);
  const refusal = `unknown ${what} ${JSON.stringify(word)}`;
  if (likely !== undefined) return `${refusal}; did you mean ${JSON.stringify(likely)}?`;
  return known.length > 0 && known.length <= MOST_LISTED ? `${refusal}; known: ${known.join(", ")}` : refusal;
}

/** The item that a user named. */
export function findNamed<T>(what: string, word: string, items: readonly T[], nameOf: (item: T) => string): T {
  const found = items.find((item) => nameOf(item) === word);
  if (found === undefined) throw new InputError(unknownName(what, word, items.map(nameOf)));
  return found;
}
