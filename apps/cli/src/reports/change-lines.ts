import type { LoggedChange } from "@orrery/history";
import { equal } from "@orrery/model";
import { columns } from "../terminal.ts";

const VIEWS_SHOWN = 3;

/** Faults are named where they differ from those of the change before. */
function circumstances({ stale = [], faults = [] }: LoggedChange, before: LoggedChange | undefined): string[] {
  const more = stale.length - VIEWS_SHOWN;
  return [
    ...stale.slice(0, VIEWS_SHOWN).map(({ text }) => text),
    ...(more > 0 ? [`... and ${more} more that it had wrong; --reporter json has them all`] : []),
    ...(equal(faults, before?.faults ?? []) ? [] : [`faults in force: ${faults.join("; ") || "none"}`]),
  ];
}

/** The lines of each change. Unless told otherwise, it names clusters only if the changes are in more than one. */
export function linesByChange(
  changes: readonly LoggedChange[],
  namesClusters = changes.some(({ cluster }) => cluster !== changes[0]?.cluster),
): string[][] {
  const rows = columns(
    changes.map(({ time, cluster, writer, type, object, reason }) => [
      time,
      ...(namesClusters ? [cluster] : []),
      writer,
      `${type}d ${object}`,
      reason,
    ]),
  );
  return changes.map((change, index) => [
    rows[index] ?? "",
    ...circumstances(change, changes[index - 1]).map((line) => `    ${line}`),
  ]);
}

export const changeLines = (changes: readonly LoggedChange[], namesClusters?: boolean): string[] =>
  linesByChange(changes, namesClusters).flat();
