import { InputError } from "@orrery/model";
import Database from "better-sqlite3";

export type { Database, Statement } from "better-sqlite3";

/** Of the database and of the `.jsonl` trace. Raising it takes a migration from every earlier version. */
export const FORMAT_VERSION = 1;

/** "Orry", in the place where SQLite keeps a file's owner. */
const APPLICATION_ID = 0x4f727279;

// Each body is stored once: `objects` is the part of the log that nothing has superseded.
const TABLES = `
  PRAGMA application_id = ${APPLICATION_ID};
  PRAGMA user_version = ${FORMAT_VERSION};
  CREATE TABLE changes (
    version  INTEGER PRIMARY KEY,
    time     INTEGER NOT NULL,
    cluster  TEXT NOT NULL,
    type     TEXT NOT NULL,
    resource TEXT NOT NULL,
    key      TEXT NOT NULL,
    writer   TEXT NOT NULL,
    reason   TEXT NOT NULL,
    cause    INTEGER,
    previous INTEGER,
    naming   TEXT,
    body     TEXT NOT NULL
  ) STRICT;
  CREATE VIEW objects AS
    SELECT * FROM changes
    WHERE type != 'delete' AND version NOT IN (SELECT previous FROM changes WHERE previous IS NOT NULL);
`;

export function createDatabase(): Database.Database {
  return new Database(":memory:").exec(TABLES);
}

export function checkFormatVersion(file: string, version: unknown): void {
  if (version === FORMAT_VERSION) return;
  throw new InputError(
    `${file} has format version ${String(version)}, and this Orrery reads up to ${FORMAT_VERSION}: upgrade it`,
  );
}

export function openDatabase(file: string): Database.Database {
  const database = new Database(file, { readonly: true, fileMustExist: true });
  if (database.pragma("application_id", { simple: true }) !== APPLICATION_ID) {
    throw new InputError(`${file} is not an Orrery database`);
  }
  checkFormatVersion(file, database.pragma("user_version", { simple: true }));
  return database;
}
