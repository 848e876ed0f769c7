import { statSync } from "node:fs";
import { resolve } from "node:path";
import { InputError } from "@orrery/model";
import type Database from "better-sqlite3";
import sqlite from "./sqlite.lazy.ts";

export type { Database, Statement } from "better-sqlite3";

/** Of the database and of the `.jsonl` trace. Raising it takes a migration from every earlier version. */
export const FORMAT_VERSION = 2;

/** "Orry", in the place where SQLite keeps a file's owner. */
const APPLICATION_ID = 0x4f727279;

const MARKS = `marks (
    id      INTEGER PRIMARY KEY,
    after   INTEGER NOT NULL,
    time    INTEGER NOT NULL,
    type    TEXT NOT NULL,
    text    TEXT NOT NULL,
    details TEXT NOT NULL
  ) STRICT`;

// Each body is stored once: `objects` is the part of the log that nothing has superseded.
const TABLES = `
  BEGIN;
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
    body     TEXT NOT NULL,
    stale    TEXT
  ) STRICT;
  CREATE VIEW objects AS
    SELECT * FROM changes
    WHERE type != 'delete' AND version NOT IN (SELECT previous FROM changes WHERE previous IS NOT NULL);
  CREATE TABLE state (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT, WITHOUT ROWID;
  CREATE TABLE ${MARKS};
  COMMIT;
`;

const UPGRADE_FROM_1 = `
  ALTER TABLE changes ADD COLUMN stale TEXT;
  CREATE TABLE ${MARKS};
  PRAGMA user_version = 2;
`;

// What is temporary is no part of the file, and hides what that has under the same name.
const READ_1 = `
  CREATE TEMP VIEW changes AS SELECT *, NULL AS stale FROM main.changes;
  CREATE TEMP TABLE ${MARKS};
`;

const FAULTS = [
  ["SQLITE_BUSY", "is in use by another process, such as a running `orrery serve`"],
  ["SQLITE_NOTADB", "is not an Orrery database"],
  ["SQLITE_CORRUPT", "is damaged"],
  ["SQLITE_FULL", "cannot be written: the disk is full"],
  ["SQLITE_IOERR", "cannot be read or written: the disk is full or failing"],
  ["SQLITE_READONLY", "cannot be written: it or its folder is read-only"],
] as const;

/** What went wrong with a database, for its user. */
export function storageError(file: string, cause: unknown): InputError {
  if (cause instanceof InputError) return cause;
  const { code = "", message } = cause as { code?: string; message: string };
  if (code === "ERR_DLOPEN_FAILED" || message.startsWith("Could not locate the bindings file"))
    return new InputError("better-sqlite3 is not compiled for this Node; run `npm rebuild better-sqlite3`", { cause });
  const fault = cause instanceof SyntaxError ? "is damaged" : FAULTS.find(([prefix]) => code.startsWith(prefix))?.[1];
  return new InputError(`${file} ${fault ?? `cannot be used: ${message}`}`, { cause });
}

export function checkFormatVersion(file: string, version: unknown): void {
  if (version === 1 || version === FORMAT_VERSION) return;
  throw new InputError(
    `${file} has format version ${String(version)}, and this Orrery reads up to ${FORMAT_VERSION}: upgrade it`,
  );
}

function formatOf(database: Database.Database, file: string): unknown {
  if (database.pragma("application_id", { simple: true }) !== APPLICATION_ID) {
    throw new InputError(`${file} is not an Orrery database`);
  }
  const version = database.pragma("user_version", { simple: true });
  checkFormatVersion(file, version);
  return version;
}

function open(file: string, options: Database.Options, prepare: (opened: Database.Database) => void) {
  let database: Database.Database | undefined;
  try {
    // Resolved, because to SQLite a few names, such as `:memory:`, are no file.
    database = new (sqlite())(resolve(file), { timeout: 0, ...options });
    prepare(database);
    return database;
  } catch (error) {
    database?.close();
    throw storageError(file, error);
  }
}

/** A database without a name stays in memory up to 32 MiB, and then spills into a file that SQLite itself removes. */
export const createDatabase = (): Database.Database =>
  new (sqlite())("").exec("PRAGMA page_size = 16384; PRAGMA cache_size = -32768").exec(TABLES);

export const openToRead = (file: string): Database.Database =>
  open(file, { readonly: true, fileMustExist: true }, (database) => {
    if (formatOf(database, file) === 1) database.exec(READ_1);
  });

/** Opens a file for this process alone, or makes it. Nothing is written to one that turns out to be unfit. */
export const openToWrite = (file: string): Database.Database =>
  open(file, {}, (database) => {
    // The system drops the lock when the process ends, however it ends.
    database.pragma("locking_mode = EXCLUSIVE");
    const isNew = database.pragma("page_count", { simple: true }) === 0 && statSync(file).size === 0;
    if (isNew) database.exec(TABLES);
    const format = formatOf(database, file);
    if (database.pragma("quick_check(1)", { simple: true }) !== "ok") throw new InputError(`${file} is damaged`);
    database.pragma("journal_mode = WAL");
    // A commit is handed to the system and not waited for: it outlives the process, if not a power cut.
    database.pragma("synchronous = NORMAL");
    database.exec("BEGIN EXCLUSIVE; COMMIT");
    // Left for the world's first commit, so that a file whose world cannot go on keeps its format.
    if (format === 1) database.exec(`BEGIN; ${UPGRADE_FROM_1}`);
  });
