import { equal, formatPath, isList, isRecord, type KubeObject, own, type Path } from "@orrery/model";

/** A field that a cache had wrong. A side that has nothing there is left out. */
export interface FieldDifference {
  readonly path: string;
  readonly held?: unknown;
  readonly actual?: unknown;
}

/** These move with other fields, and add nothing to them. */
const BOOKKEEPING = /^metadata\.(resourceVersion|generation|managedFields)\b/;

function* differencesAt(path: Path, held: unknown, actual: unknown): Iterable<FieldDifference> {
  if (equal(held, actual)) return;
  const [heldFields, actualFields] = [held ?? {}, actual ?? {}];
  if (isList(held) && isList(actual) && held.length === actual.length) {
    for (const [index, item] of held.entries()) yield* differencesAt([...path, index], item, actual[index]);
  } else if (isRecord(heldFields) && isRecord(actualFields) && !equal(heldFields, actualFields)) {
    for (const key of Object.keys({ ...heldFields, ...actualFields }))
      yield* differencesAt([...path, key], own(heldFields, key), own(actualFields, key));
  } else {
    yield { path: formatPath(path), held, actual };
  }
}

/** What is asked for tells more than what is reported, and a short value more than a list or a time. */
function rankOf({ path, held, actual }: FieldDifference): number {
  if (path.startsWith("spec.") || path === "metadata.deletionTimestamp") return 0;
  return isList(held ?? actual) || path.includes("[") || path.endsWith("Time") ? 2 : 1;
}

/** The most telling first. */
export const differencesOf = (held: KubeObject, actual: KubeObject): FieldDifference[] =>
  [...differencesAt([], held, actual)]
    .filter(({ path }) => !BOOKKEEPING.test(path))
    .toSorted((a, b) => rankOf(a) - rankOf(b));
