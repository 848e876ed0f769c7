import type { ChangeType } from "@orrery/store";
import type { Cell, TimelineWindow } from "@orrery/ui-protocol";
import { countUpTo, type Entry } from "./log-index.ts";

const MAX_COLUMNS = 2000;

/** Where they are as frequent, the earlier is the more telling. */
const TYPES = ["create", "delete", "update"] as const;

interface Tally extends Record<ChangeType, number> {
  readonly column: number;
  readonly version: number;
  isStale: boolean;
}

function cellOf(tally: Tally): Cell {
  const { version, create, update, isStale } = tally;
  const type = TYPES.reduce((most, next) => (tally[next] > tally[most] ? next : most));
  return { version, count: create + update + tally.delete, type, isStale };
}

export function timelineOf(entries: readonly Entry[], from: number, to: number, columns: number): TimelineWindow {
  const perColumn = Math.max((to - from + 1) / Math.min(columns, MAX_COLUMNS), 1);
  const lanes = new Map<string, Tally[]>();
  const clock = new Map<number, TimelineWindow["clock"][number]>();
  let now: number | undefined;
  for (const entry of entries.slice(countUpTo(entries, from - 1), countUpTo(entries, to))) {
    const { version, time, writer } = entry;
    const column = Math.floor((version - from) / perColumn);
    if (time !== now) clock.set(column, { version, time });
    now = time;
    if (entry.life.isEvent) continue;
    let lane = lanes.get(writer);
    if (!lane) lanes.set(writer, (lane = []));
    let tally = lane.at(-1);
    if (tally?.column !== column)
      lane.push((tally = { column, version, isStale: false, create: 0, update: 0, delete: 0 }));
    tally[entry.type]++;
    tally.isStale ||= entry.isStale;
  }
  const cells = [...lanes].map(([writer, tallies]) => [writer, tallies.map(cellOf)] as const);
  return { from, to, lanes: Object.fromEntries(cells), clock: [...clock.values()] };
}

/** Nearest first, without Events. */
export function nearestTo(
  entries: readonly Entry[],
  version: number,
  direction: "after" | "before",
  count: number,
  isWanted: (entry: Entry) => boolean = () => true,
): Entry[] {
  const found: Entry[] = [];
  const [start, step] =
    direction === "after" ? [countUpTo(entries, version), 1] : [countUpTo(entries, version - 1) - 1, -1];
  for (let place = start; found.length < count; place += step) {
    const entry = entries[place];
    if (!entry) break;
    if (!entry.life.isEvent && isWanted(entry)) found.push(entry);
  }
  return found;
}
