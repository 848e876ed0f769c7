import { loggedChange } from "@orrery/history";
import { describeObject, equal, formatPath, formatTime, isList, isRecord, type Path, valueAt } from "@orrery/model";
import type { Change } from "@orrery/store";
import type { Difference, Failure } from "../result.ts";

const CHANGES_BEFORE = 3;

function differences(expected: unknown, actual: unknown, path: Path = []): Difference[] {
  if (equal(expected, actual)) return [];
  const keys =
    isRecord(expected) && isRecord(actual)
      ? new Set([...Object.keys(expected), ...Object.keys(actual)])
      : isList(expected) && isList(actual) && expected.length === actual.length
        ? expected.keys()
        : undefined;
  if (!keys) return [{ path: formatPath(path), expected, actual }];
  return [...keys].flatMap((key) => differences(valueAt(expected, [key]), valueAt(actual, [key]), [...path, key]));
}

const inWords = (change: Change | undefined): string =>
  change ? `${change.writer} ${change.type}d ${describeObject(change.object)}` : "nothing more happened";

/** All that the log keeps of a change. */
const comparable = ({ object, old: _old, key: _key, time, ...rest }: Change) => ({
  change: { ...rest, time: formatTime(time) },
  ...object,
});

/** Where two histories part, or undefined if they are the same. */
export function firstDifference(
  first: readonly Change[],
  second: readonly Change[],
): Omit<Failure, "file"> | undefined {
  for (let index = 0; index < Math.max(first.length, second.length); index++) {
    const [one, other] = [first[index], second[index]];
    const found = one && other ? differences(comparable(one), comparable(other)) : undefined;
    if (found?.length === 0) continue;
    const isAlike = inWords(one) === inWords(other);
    const { version = 0, time = 0 } = one ?? other ?? {};
    return {
      message: `the first change that differs is number ${version}${isAlike ? `, in which ${inWords(one)}` : ""}`,
      time: formatTime(time),
      ...(isAlike ? { differences: found } : { lines: [`- ${inWords(one)}`, `+ ${inWords(other)}`] }),
      changes: first.slice(Math.max(index - CHANGES_BEFORE, 0), index + 1).map(loggedChange),
    };
  }
  return undefined;
}
