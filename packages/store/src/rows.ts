// How a change stands in the table `changes`.
import type { Key, KubeObject, NameOrigin } from "@orrery/model";
import type { Change, ChangeType, Staleness } from "./change.ts";

export interface Row extends Omit<Change, "cause" | "naming" | "stale" | "object" | "old"> {
  readonly cause: number | null;
  readonly naming: string | null;
  readonly body: string;
  readonly stale: string | null;
  readonly oldBody?: string | null;
}

export const INSERT = "INSERT INTO changes VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";

export const SELECT = `
  SELECT change.*, old.body AS oldBody
  FROM changes AS change LEFT JOIN changes AS old ON old.version = change.previous`;

/** A change without its bodies, which are most of a log. */
export interface Heading extends Omit<Change, "naming" | "stale" | "object" | "old"> {
  readonly isStale: boolean;
}

export const SELECT_HEADINGS = `
  SELECT version, time, cluster, type, resource, key, writer, reason, cause, stale IS NOT NULL
  FROM changes WHERE version > ? ORDER BY version`;

export type HeadingRow = [number, number, string, ChangeType, string, Key, string, string, number | null, 0 | 1];

export function headingOf(row: HeadingRow): Heading {
  const [version, time, cluster, type, resource, key, writer, reason, cause, isStale] = row;
  return { version, time, cluster, type, resource, key, writer, reason, cause: cause ?? undefined, isStale: !!isStale };
}

export function columnsOf(change: Change, body: string): unknown[] {
  const { version, time, cluster, type, resource, key, writer, reason, cause = null } = change;
  const previous = change.old ? Number(change.old.metadata.resourceVersion) : null;
  const naming = change.naming ? JSON.stringify(change.naming) : null;
  const stale = change.stale ? JSON.stringify(change.stale) : null;
  return [version, time, cluster, type, resource, key, writer, reason, cause, previous, naming, body, stale];
}

export function changeOf({ version, time, cluster, type, resource, key, writer, reason, ...row }: Row): Change {
  return {
    version,
    time,
    cluster,
    type,
    resource,
    key,
    writer,
    reason,
    cause: row.cause ?? undefined,
    naming: row.naming === null ? undefined : (JSON.parse(row.naming) as NameOrigin),
    stale: row.stale ? (JSON.parse(row.stale) as Staleness[]) : undefined,
    object: JSON.parse(row.body) as KubeObject,
    old: row.oldBody ? (JSON.parse(row.oldBody) as KubeObject) : undefined,
  };
}
