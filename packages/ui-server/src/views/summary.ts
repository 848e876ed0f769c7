import type { History } from "@orrery/history";
import type { Mark } from "@orrery/store";
import type { Recording } from "@orrery/ui-protocol";
import { SETUP_WRITER } from "@orrery/world";
import { countUpTo, type LogIndex } from "./log-index.ts";

/** What a recording takes from its log. Only the log of a scenario has a title. */
export type Summary = Pick<Recording, "firstVersion" | "lastVersion" | "lanes" | "marks" | "description" | "file"> &
  Partial<Pick<Recording, "title">>;

/** The clusters have come up when the first step begins, or when someone first writes of their own accord. */
function firstVersionOf({ entries, lastVersion, log }: LogIndex, marks: readonly Mark[]): number {
  if (log.compactedVersion > 0) return entries[countUpTo(entries, log.compactedVersion)]?.version ?? lastVersion;
  const [first] = entries;
  const unprompted = entries.findIndex(
    ({ writer, cause, time }) => time !== first?.time || (writer !== SETUP_WRITER && cause === undefined),
  );
  const quiet = unprompted < 0 ? lastVersion : (entries[unprompted - 1] ?? first)?.version;
  return Math.min(quiet ?? 0, marks.find(({ type }) => type === "step")?.after ?? Infinity);
}

export function summaryOf(index: LogIndex, history: History): Summary {
  const firstVersion = firstVersionOf(index, history.marks);
  const lanes = new Set<string>();
  for (const { version, writer, life } of index.entries) if (version > firstVersion && !life.isEvent) lanes.add(writer);
  const scenario = history.scenario();
  return {
    title: scenario?.name,
    description: scenario?.description,
    file: scenario?.file,
    firstVersion,
    lastVersion: index.lastVersion,
    lanes: [...lanes],
    marks: history.marks.flatMap(({ type, file: _file, data: _data, ...mark }) =>
      type === "scenario" ? [] : { type, ...mark },
    ),
  };
}
