import type { InputError, KubeObject } from "@orrery/model";
import type { Change } from "./change.ts";
import { createDatabase, type Database, openToRead, openToWrite, type Statement, storageError } from "./database.ts";
import { answerFrom, type LogQuery, sqlFor } from "./log-query.ts";
import { DROP_MARKS, type Happening, INSERT_MARK, type Mark, markColumns, marksIn, type Moment } from "./mark.ts";
import { mayStayInMemory } from "./memory-budget.ts";
import { Retention } from "./retention.ts";
import {
  changeOf,
  columnsOf,
  type Heading,
  headingOf,
  type HeadingRow,
  INSERT,
  type Row,
  SELECT,
  SELECT_HEADINGS,
} from "./rows.ts";

/** What a world needs beside its objects in order to go on, by name. */
export type State = ReadonlyMap<string, unknown>;

/** What a file held when it was opened. */
export interface Saved {
  readonly version: number;
  /** The last change to each object that exists. */
  readonly objects: readonly Change[];
  readonly state: State;
}

// A change of the span makes its predecessor needless, and a delete is needless itself.
const DROP_SUPERSEDED = `
  WITH span AS (SELECT version, type, previous FROM changes WHERE version > :from AND version <= :to)
  DELETE FROM changes WHERE version IN (SELECT previous FROM span UNION ALL SELECT version FROM span WHERE type = 'delete')`;

const COMPACTED = "compacted";

const BATCH_SIZE = 500;

/**
 * Every change of a world. They stay in memory until they are committed or room runs out. From then on they go to
 * SQLite in batches, and always before anything is read.
 */
export class ChangeLog {
  readonly #statements = new Map<string, Statement>();
  readonly #retention = new Retention();
  #database: Database | undefined;
  #unwritten: Change[] = [];
  #unwrittenMarks: (() => Mark)[] = [];
  #saved: Saved | undefined;
  /** How many the changes have added to the world. */
  #objects = 0;
  #compactedVersion = 0;
  #failure: InputError | undefined;

  /** Without a database, a temporary one is made when it is first needed. */
  constructor(
    database?: Database,
    readonly name = "the change log",
  ) {
    this.#database = database;
  }

  /** A log that is kept in a file, and goes on from what that holds. */
  static inFile(file: string): ChangeLog {
    const log = new ChangeLog(openToWrite(file), file);
    try {
      log.#load();
      return log;
    } catch (error) {
      log.close();
      throw storageError(file, error);
    }
  }

  /** A log that is only read. It may be the database of a served world, and so have been compacted. */
  static toRead(file: string): ChangeLog {
    const log = new ChangeLog(openToRead(file), file);
    log.#compactedVersion = Number(log.stateNamed(COMPACTED) ?? 0);
    return log;
  }

  /** Every change above this version is in the log. Of the earlier ones, only those whose body is still needed. */
  get compactedVersion(): number {
    return this.#compactedVersion;
  }

  /** Whether the log came with a world in it that has yet to be taken. */
  get hasSaved(): boolean {
    return this.#saved !== undefined;
  }

  /** Hands the saved world over once, so that the log keeps no old objects alive. */
  takeSaved(): Saved | undefined {
    const saved = this.#saved;
    this.#saved = undefined;
    return saved;
  }

  append(change: Change): void {
    if (change.type !== "update") this.#objects += change.type === "create" ? 1 : -1;
    const count = this.#unwritten.push(change);
    if (count % BATCH_SIZE === 0 && (this.#database || !mayStayInMemory(count, this.#objects))) this.#writeBatch();
  }

  /** The happening is not read until it is stored or asked for, so a field that is costly to find may be a getter. */
  appendMark(happening: Happening, moment: Moment): void {
    this.#unwrittenMarks.push(() => ({ ...happening, ...moment }));
  }

  /** Makes the changes so far, and the state that goes with them, last: all of it, or if this throws, none. */
  commit(state: State = new Map()): void {
    this.#writeBatch();
    this.#write(() => {
      for (const [name, value] of state) this.#setState(name, value);
      this.#statement("COMMIT").run();
    });
    if (this.#failure) throw this.#failure;
  }

  /** Drops old history, so that a world can run for ever, and tells whether there was any. The next commit makes it last. */
  compact(): boolean {
    const to = this.#retention.takeExpired();
    if (to === undefined) return false;
    this.#write(() => {
      this.#statement(DROP_SUPERSEDED).run({ from: this.#compactedVersion, to });
      this.#statement(DROP_MARKS).run({ to });
      this.#setState(COMPACTED, (this.#compactedVersion = to));
    });
    return !this.#failure;
  }

  /** Oldest first. The log must not be used otherwise until the iteration has ended. */
  *read(query: LogQuery = {}): Iterable<Change> {
    if (!this.#database) return yield* answerFrom(this.#unwritten, query);
    for (const row of this.#current().prepare<LogQuery, Row>(sqlFor(query)).iterate(query)) yield changeOf(row);
  }

  at(version: number): Change | undefined {
    const row = this.#current().prepare<[number], Row>(`${SELECT} WHERE change.version = ?`).get(version);
    return row && changeOf(row);
  }

  /** Of the changes after a version, oldest first. */
  headings(after: number): Heading[] {
    this.#current();
    return (this.#statement(SELECT_HEADINGS).raw().all(after) as HeadingRow[]).map(headingOf);
  }

  /** The object of one change, at less than half the cost of the whole change. */
  objectAt(version: number): KubeObject | undefined {
    this.#current();
    const body = this.#statement("SELECT body FROM changes WHERE version = ?").pluck().get(version);
    return typeof body === "string" ? (JSON.parse(body) as KubeObject) : undefined;
  }

  /** Oldest first. */
  marks(): Mark[] {
    return this.#database ? marksIn(this.#current()) : this.#unwrittenMarks.map((mark) => mark());
  }

  /** One value of the state, as it was last committed. */
  stateNamed(name: string): unknown {
    const value = this.#database && this.#statement("SELECT value FROM state WHERE name = ?").pluck().get(name);
    return typeof value === "string" ? JSON.parse(value) : undefined;
  }

  /** The values of the state whose names begin so. */
  statesNamed(prefix: string): unknown[] {
    const values = this.#statement("SELECT value FROM state WHERE instr(name, ?) = 1").pluck().all(prefix) as string[];
    return values.map((value) => JSON.parse(value) as unknown);
  }

  /** Puts one value in the place of all whose names begin so. The next commit makes it last. */
  replaceStates(prefix: string, [name, value]: [string, unknown]): void {
    this.#write(() => {
      this.#statement("DELETE FROM state WHERE instr(name, ?) = 1").run(prefix);
      this.#setState(name, value);
    });
  }

  /** The bytes of the database file. */
  serialize(): Uint8Array {
    this.commit();
    return this.#current().serialize();
  }

  /** What has not been committed is dropped. */
  close(): void {
    this.#database?.close();
  }

  #load(): void {
    const rows = this.#statement("SELECT name, value FROM state").raw().all() as [string, string][];
    if (rows.length === 0) return;
    const state = new Map(rows.map(([name, value]) => [name, JSON.parse(value) as unknown]));
    const objects = Array.from(this.#statement("SELECT * FROM objects").iterate() as Iterable<Row>, changeOf);
    this.#compactedVersion = Number(state.get(COMPACTED) ?? 0);
    const history = this.#statement("SELECT version, octet_length(body) FROM changes WHERE version > ?").raw();
    let version = this.#compactedVersion;
    for (const row of history.iterate(version) as Iterable<[number, number]>) {
      this.#retention.count(...row);
      [version] = row;
    }
    this.#saved = { version, objects, state };
  }

  #setState(name: string, value: unknown): void {
    this.#statement("INSERT OR REPLACE INTO state VALUES (?, ?)").run(name, JSON.stringify(value));
  }

  #current(): Database {
    this.#writeBatch();
    if (this.#failure) throw this.#failure;
    return this.#opened();
  }

  #writeBatch(): void {
    if (this.#unwritten.length + this.#unwrittenMarks.length === 0) return;
    this.#write(() => {
      const insert = this.#statement(INSERT);
      for (const change of this.#unwritten) {
        const body = JSON.stringify(change.object);
        insert.run(columnsOf(change, body));
        this.#retention.count(change.version, body.length);
      }
      for (const mark of this.#unwrittenMarks) this.#statement(INSERT_MARK).run(markColumns(mark()));
    });
    this.#unwritten = [];
    this.#unwrittenMarks = [];
  }

  /** Writes within the open transaction. A failure is kept for the next commit or read: no controller could use it. */
  #write(work: () => void): void {
    if (this.#failure) return;
    try {
      if (!this.#opened().inTransaction) this.#statement("BEGIN").run();
      work();
    } catch (error) {
      this.#failure = storageError(this.name, error);
    }
  }

  #statement(sql: string): Statement {
    let statement = this.#statements.get(sql);
    if (!statement) this.#statements.set(sql, (statement = this.#opened().prepare(sql)));
    return statement;
  }

  #opened(): Database {
    return (this.#database ??= createDatabase());
  }
}
