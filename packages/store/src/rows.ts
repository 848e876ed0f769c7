// How a change stands in the table `changes`.
import type { KubeObject, NameOrigin } from "@orrery/model";
import type { Change, Staleness } from "./change.ts";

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
