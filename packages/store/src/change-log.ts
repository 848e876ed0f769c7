import type { KubeObject, NameOrigin } from "@orrery/model";
import type { Change, ChangeType } from "./change.ts";
import { createDatabase, type Database, type Statement } from "./database.ts";

export { FORMAT_VERSION } from "./database.ts";

export interface LogQuery {
  readonly cluster?: string;
  readonly resource?: string;
  readonly key?: string;
  /** Only versions above this one. */
  readonly after?: number;
  /** Only this many of the latest. */
  readonly last?: number;
}

interface Row extends Pick<Change, "version" | "time" | "cluster" | "resource" | "key" | "writer" | "reason"> {
  readonly type: ChangeType;
  readonly cause: number | null;
  readonly naming: string | null;
  readonly body: string;
  readonly oldBody: string | null;
}

const SELECT = `
  SELECT change.*, old.body AS oldBody
  FROM changes AS change LEFT JOIN changes AS old ON old.version = change.previous`;

const CONDITIONS = [
  ["cluster", "change.cluster = :cluster"],
  ["resource", "change.resource = :resource"],
  ["key", "change.key = :key"],
  ["after", "change.version > :after"],
] as const;

/** One transaction for this many changes costs a third of one for each. */
const BATCH_SIZE = 500;

function changeOf({ version, time, cluster, type, resource, key, writer, reason, ...row }: Row): Change {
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
    object: JSON.parse(row.body) as KubeObject,
    old: row.oldBody === null ? undefined : (JSON.parse(row.oldBody) as KubeObject),
  };
}

/** Every change of a world, in SQLite. Rows are written in batches, and always before anything is read. */
export class ChangeLog {
  #database: Database | undefined;
  #insert: Statement | undefined;
  #unwritten: Change[] = [];

  /** Without a database, one is made in memory when it is first needed. */
  constructor(database?: Database) {
    this.#database = database;
  }

  append(change: Change): void {
    if (this.#unwritten.push(change) >= BATCH_SIZE) this.#written();
  }

  /** Oldest first. The log must not be used otherwise until the iteration has ended. */
  *read(query: LogQuery = {}): Iterable<Change> {
    const conditions = CONDITIONS.filter(([name]) => query[name] !== undefined).map(([, condition]) => condition);
    const matching = `${SELECT} WHERE ${conditions.join(" AND ") || "TRUE"} ORDER BY change.version`;
    const sql = query.last === undefined ? matching : `SELECT * FROM (${matching} DESC LIMIT :last) ORDER BY version`;
    for (const row of this.#written().prepare<LogQuery, Row>(sql).iterate(query)) yield changeOf(row);
  }

  at(version: number): Change | undefined {
    const row = this.#written().prepare<[number], Row>(`${SELECT} WHERE change.version = ?`).get(version);
    return row && changeOf(row);
  }

  /** The bytes of the database file. */
  serialize(): Uint8Array {
    return this.#written().serialize();
  }

  close(): void {
    this.#database?.close();
  }

  #written(): Database {
    const database = (this.#database ??= createDatabase());
    if (this.#unwritten.length === 0) return database;
    const insert = (this.#insert ??= database.prepare(
      "INSERT INTO changes VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
    ));
    database.transaction(() => {
      for (const { version, time, cluster, type, resource, key, writer, reason, ...change } of this.#unwritten) {
        const previous = change.old ? Number(change.old.metadata.resourceVersion) : null;
        const naming = change.naming ? JSON.stringify(change.naming) : null;
        const body = JSON.stringify(change.object);
        insert.run(
          version,
          time,
          cluster,
          type,
          resource,
          key,
          writer,
          reason,
          change.cause ?? null,
          previous,
          naming,
          body,
        );
      }
    })();
    this.#unwritten = [];
    return database;
  }
}
