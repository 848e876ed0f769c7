import type { Database } from "./database.ts";

/** A few lines of source that a step teaches. */
export interface Excerpt {
  readonly file: string;
  /** Of the first line, from 1. */
  readonly line: number;
  readonly text: string;
}

/** Something that a reader of the log should know of, and that is no change to an object. */
export interface Happening {
  /** A `heal` ends the `fault` that has its text and its cluster. */
  readonly type: "scenario" | "step" | "fault" | "heal" | "problem" | "failure";
  readonly text: string;
  /** What the scenario's author wrote about it. */
  readonly note?: string;
  /** A question to think about before the step is taken. */
  readonly predict?: string;
  readonly code?: Excerpt;
  readonly file?: string;
  readonly line?: number;
  /** From 1. */
  readonly step?: number;
  readonly controller?: string;
  readonly cluster?: string;
  /** What a program needs beside the words, as JSON: the fault, or the name problem. */
  readonly data?: unknown;
}

/** A place among the changes. */
export interface Moment {
  readonly time: number;
  /** The version of the last change before it. */
  readonly after: number;
}

export type Mark = Happening & Moment;

interface Row extends Pick<Mark, "after" | "time" | "type" | "text"> {
  readonly details: string;
}

export const INSERT_MARK = "INSERT INTO marks (after, time, type, text, details) VALUES (?, ?, ?, ?, ?)";

/** What says which scenario a world came from holds for all of its life. */
export const DROP_MARKS = "DELETE FROM marks WHERE after < :to AND type != 'scenario'";

export function markColumns({ after, time, type, text, ...details }: Mark): unknown[] {
  return [after, time, type, text, JSON.stringify(details)];
}

export function marksIn(database: Database): Mark[] {
  const rows = database.prepare<[], Row>("SELECT after, time, type, text, details FROM marks ORDER BY id").all();
  return rows.map(({ details, ...mark }) => ({ ...mark, ...(JSON.parse(details) as Partial<Mark>) }));
}

/** Of marks in their order, those of the faults that no `heal` among them ends. */
export function unhealed(marks: readonly Mark[]): Mark[] {
  const inForce: Mark[] = [];
  for (const mark of marks) {
    if (mark.type === "fault") inForce.push(mark);
    if (mark.type !== "heal") continue;
    const ended = inForce.findIndex(({ text, cluster }) => text === mark.text && cluster === mark.cluster);
    if (ended >= 0) inForce.splice(ended, 1);
  }
  return inForce;
}
