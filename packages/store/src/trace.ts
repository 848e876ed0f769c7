import { closeSync, openSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { InputError, isRecord, type KubeObject } from "@orrery/model";
import type { Change } from "./change.ts";
import { ChangeLog } from "./change-log.ts";
import { checkFormatVersion, FORMAT_VERSION } from "./database.ts";
import type { Mark } from "./mark.ts";

/** One line of a `.jsonl` trace. Each names its format, so that any selection of lines can still be read. */
interface Line extends Omit<Change, "time" | "old"> {
  readonly format: number;
  readonly time: string;
  readonly marks?: readonly (Omit<Mark, "time"> & { readonly time: string })[];
}

const isJsonLines = (file: string): boolean => file.toLowerCase().endsWith(".jsonl");

const inWords = <T extends { time: number }>(timed: T) => ({ ...timed, time: new Date(timed.time).toISOString() });

/** A line carries the marks that came between its change and the next. The first also has those before it. */
function* linesOf(log: ChangeLog): Iterable<Line> {
  const waiting = log.marks().toReversed();
  const lineOf = ({ old: _old, ...change }: Change, nextVersion: number): Line => {
    const marks = waiting.splice(waiting.findLastIndex(({ after }) => after >= nextVersion) + 1).toReversed();
    return { format: FORMAT_VERSION, ...inWords(change), marks: marks.length > 0 ? marks.map(inWords) : undefined };
  };
  let last: Change | undefined;
  for (const change of log.read()) {
    if (last) yield lineOf(last, change.version);
    last = change;
  }
  if (last) yield lineOf(last, Infinity);
}

function writeLines(log: ChangeLog, file: string): void {
  const descriptor = openSync(file, "w");
  try {
    for (const line of linesOf(log)) writeFileSync(descriptor, `${JSON.stringify(line)}\n`);
  } finally {
    closeSync(descriptor);
  }
}

/** Saves the log as a SQLite database, or as JSON lines if the name ends in `.jsonl`. A failure leaves an old file whole. */
export function writeTrace(log: ChangeLog, file: string): void {
  const write = (path: string) => (isJsonLines(file) ? writeLines(log, path) : writeFileSync(path, log.serialize()));
  // A device or a pipe must be written to, not replaced.
  if (statSync(file, { throwIfNoEntry: false })?.isFile() === false) return write(file);
  const unfinished = `${file}.${process.pid}.part`;
  try {
    write(unfinished);
    renameSync(unfinished, file);
  } finally {
    rmSync(unfinished, { force: true });
  }
}

const isText = (value: unknown): boolean => typeof value === "string";
const isTime = (value: unknown): boolean => typeof value === "string" && !Number.isNaN(Date.parse(value));
const isMark = (mark: unknown): boolean =>
  isRecord(mark) && isText(mark.type) && isText(mark.text) && isTime(mark.time) && Number.isSafeInteger(mark.after);

/** What the log relies on in each field of a line. */
const FIELDS: Record<string, (value: unknown) => boolean> = {
  version: Number.isSafeInteger,
  time: isTime,
  cluster: isText,
  type: (type) => type === "create" || type === "update" || type === "delete",
  resource: isText,
  key: isText,
  writer: isText,
  reason: isText,
  object: (object) => isRecord(object) && isRecord(object.metadata) && isText(object.metadata.uid),
  cause: (cause) => cause === undefined || Number.isSafeInteger(cause),
  naming: (naming) => naming === undefined || isRecord(naming),
  stale: (stale) => stale === undefined || (Array.isArray(stale) && stale.every(isRecord)),
  marks: (marks) => marks === undefined || (Array.isArray(marks) && marks.every(isMark)),
};

function parseLine(text: string, place: string): Line {
  let line: unknown;
  try {
    line = JSON.parse(text);
  } catch (error) {
    throw new InputError(`${place}: not a line of a trace: ${(error as Error).message}`);
  }
  if (!isRecord(line) || typeof line.format !== "number") throw new InputError(`${place}: not a line of a trace`);
  checkFormatVersion(place, line.format);
  for (const [field, isSound] of Object.entries(FIELDS))
    if (!isSound(line[field])) throw new InputError(`${place}: "${field}" is missing or damaged`);
  return line as unknown as Line;
}

function readLines(file: string): ChangeLog {
  const log = new ChangeLog();
  const latest = new Map<string, KubeObject>();
  const lineOfVersion = new Map<number, number>();
  const lines = new TextDecoder().decode(readFileSync(file)).split(/\r\n?|\n/);
  for (const [index, text] of lines.entries()) {
    if (text.trim() === "") continue;
    const { marks = [], ...line } = parseLine(text, `${file}:${index + 1}`);
    const twin = lineOfVersion.get(line.version);
    if (twin) throw new InputError(`${file}:${index + 1}: the change ${line.version} is on line ${twin} too`);
    lineOfVersion.set(line.version, index + 1);
    log.append({ ...line, time: Date.parse(line.time), old: latest.get(line.object.metadata.uid) });
    latest.set(line.object.metadata.uid, line.object);
    for (const mark of marks) log.appendMark(mark, { time: Date.parse(mark.time), after: mark.after });
  }
  if (lineOfVersion.size === 0) throw new InputError(`${file} is empty`);
  return log;
}

export function openTrace(file: string): ChangeLog {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) throw new InputError(`${file}: no such file`);
  try {
    const log = isJsonLines(file) ? readLines(file) : ChangeLog.toRead(file);
    log.at(1);
    return log;
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`${file} cannot be read as a trace: ${(error as Error).message}`);
  }
}
