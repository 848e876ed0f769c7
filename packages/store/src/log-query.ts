// A question to the log, put to SQLite or to changes that are still in memory.
import type { Change } from "./change.ts";
import { SELECT } from "./rows.ts";

export interface LogQuery {
  readonly cluster?: string;
  readonly resource?: string;
  readonly key?: string;
  /** Only versions above this one. */
  readonly after?: number;
  /** Only those that were made on a stale cache. */
  readonly onlyStale?: true;
  /** Only this many of the oldest. */
  readonly first?: number;
  /** Only this many of the latest. */
  readonly last?: number;
}

const CONDITIONS = [
  ["cluster", "change.cluster = :cluster"],
  ["resource", "change.resource = :resource"],
  ["key", "change.key = :key"],
  ["after", "change.version > :after"],
  ["onlyStale", "change.stale IS NOT NULL"],
] as const;

export function sqlFor(query: LogQuery): string {
  const conditions = CONDITIONS.filter(([name]) => query[name] !== undefined).map(([, condition]) => condition);
  const matching = `${SELECT} WHERE ${conditions.join(" AND ") || "TRUE"} ORDER BY change.version`;
  return query.last === undefined
    ? `${matching} LIMIT ${query.first === undefined ? -1 : ":first"}`
    : `SELECT * FROM (${matching} DESC LIMIT :last) ORDER BY version`;
}

/** `changes` are in the order of their versions. */
export function answerFrom(changes: readonly Change[], query: LogQuery): Change[] {
  const { cluster, resource, key, after, onlyStale, first, last } = query;
  const start = after === undefined ? 0 : changes.findLastIndex(({ version }) => version <= after) + 1;
  const isWanted = (change: Change) =>
    (cluster ?? change.cluster) === change.cluster &&
    (resource ?? change.resource) === change.resource &&
    (key ?? change.key) === change.key &&
    (!onlyStale || change.stale !== undefined);
  const matching = changes.slice(start).filter(isWanted);
  return last === undefined ? matching.slice(0, first) : matching.slice(Math.max(matching.length - last, 0));
}
