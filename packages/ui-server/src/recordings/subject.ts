import { closeSync, openSync, readSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import type { LiveWorld } from "@orrery/http";
import { looksLikeFinding, readFinding, scenarioOf } from "@orrery/lab";
import { InputError, valueAt } from "@orrery/model";
import { discover, type Entry, readText, shippedLessons } from "@orrery/scenario";
import type { Lesson } from "@orrery/ui-protocol";
import type { Choice } from "../runs/job.ts";

export interface Listed extends Lesson {
  readonly choice: Choice;
}

/** What the page opens with. */
export type Subject =
  | { readonly type: "lessons" }
  | { readonly type: "scenarios"; readonly path: string; readonly listed: readonly Listed[] }
  | { readonly type: "scenario"; readonly choice: Choice }
  | { readonly type: "trace"; readonly file: string }
  | { readonly type: "live"; readonly live: LiveWorld };

const choiceOf = ({ file, index, name }: Entry): Choice => ({ file, index, name });

export const listedLessons = (): Listed[] =>
  shippedLessons().map(({ entry, ...lesson }) => ({ ...lesson, choice: choiceOf(entry) }));

function listedOf(entry: Entry): Listed {
  const { file, index, name, document } = entry;
  const description = document instanceof Error ? document.message : valueAt(document.value, ["description"]);
  return {
    id: `${file}#${index + 1}`,
    title: name ?? file,
    description: typeof description === "string" ? description : file,
    choice: choiceOf(entry),
  };
}

function beginningOf(file: string): string {
  const bytes = Buffer.alloc(256);
  const descriptor = openSync(file, "r");
  try {
    return bytes.toString("utf8", 0, readSync(descriptor, bytes));
  } finally {
    closeSync(descriptor);
  }
}

function findingIn(file: string): Subject {
  const finding = readFinding(readText(file), file);
  const scenarioFile = join(dirname(file), finding.scenario.file);
  readText(scenarioFile);
  return { type: "scenario", choice: { ...choiceOf(scenarioOf(finding, discover([scenarioFile]))), finding } };
}

/** Tells by its content what a path holds. `select` finds the scenarios that are wanted of it. */
export function subjectAt(path: string, select: (path: string) => readonly Entry[]): Subject {
  const stats = statSync(path);
  if (stats.isFile()) {
    const beginning = beginningOf(path);
    if (/\.(jsonl|db)$/.test(path) || beginning.startsWith("SQLite format 3")) return { type: "trace", file: path };
    if (beginning.trimStart().startsWith("{") && looksLikeFinding(beginning)) return findingIn(path);
    // What is not even text cannot be mended in the page.
    readText(path);
  } else if (!stats.isDirectory()) throw new InputError(`${path} is neither a file nor a folder`);
  const entries = select(path);
  const [only] = entries;
  if (only && entries.length === 1) return { type: "scenario", choice: choiceOf(only) };
  return { type: "scenarios", path, listed: entries.map(listedOf) };
}
