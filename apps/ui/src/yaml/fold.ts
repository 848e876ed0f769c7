import type { Line } from "./compare.ts";

/** `at` is an index in the unfolded lines. */
export type Row = { readonly at: number } & (Line | { readonly type: "fold"; readonly count: number });

/** What tells one container, port or condition from the next. */
const ITEM_IDENTITY = /^\s*(name|type): /;

const isItem = (text: string) => /^\s*-( |$)/.test(text);

/** A list's items may stand at the indent of its key, and still lie inside it. */
function depthOf(text: string): number {
  const indent = text.search(/\S/);
  return indent < 0 ? Infinity : indent + (isItem(text) ? 1 : 0);
}

/** The unchanged lines that say where the changes of one side lie: enclosing keys, and the names of enclosing items. */
function signposts(lines: readonly Line[], side: "added" | "removed"): readonly number[] {
  const path: { at: number; depth: number; isItem: boolean; identity: number[] }[] = [];
  const changed = new Set<(typeof path)[number]>();
  for (const [at, { type, text }] of lines.entries()) {
    if (type !== "same" && type !== side) continue;
    const depth = depthOf(text);
    while ((path.at(-1)?.depth ?? -1) >= depth) path.pop();
    const parent = path.at(-1);
    if (parent?.isItem && depth === parent.depth + 1 && ITEM_IDENTITY.test(text)) parent.identity.push(at);
    if (type === side) for (const key of path) changed.add(key);
    path.push({ at, depth, isItem: isItem(text), identity: [] });
  }
  return [...changed].flatMap(({ at, identity }) => [at, ...identity]);
}

/** Folds each run of unchanged lines, except those that start at an index in `opened`. */
export function fold(lines: readonly Line[], opened: readonly number[] = []): readonly Row[] {
  const kept = new Set([...signposts(lines, "removed"), ...signposts(lines, "added")]);
  const rows: Row[] = [];
  let run: Row[] = [];
  const endRun = () => {
    const [first] = run;
    if (first && run.length > 1 && !opened.includes(first.at))
      rows.push({ type: "fold", at: first.at, count: run.length });
    else for (const row of run) rows.push(row);
    run = [];
  };
  for (const [at, line] of lines.entries()) {
    if (line.type === "same" && !kept.has(at)) {
      run.push({ ...line, at });
    } else {
      endRun();
      rows.push({ ...line, at });
    }
  }
  endRun();
  return rows;
}
