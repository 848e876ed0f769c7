import { clearLine, cursorTo } from "node:readline";
import { counted } from "@orrery/model";
import type { Sweep } from "./sweep.ts";

const INTERVAL = 200;

function lineOf({ explorations, runsEach }: Sweep): string {
  let [runs, histories, findings] = [0, 0, 0];
  for (const { tally } of explorations) {
    runs += tally.runs;
    histories += tally.histories.size;
    findings += tally.leads.length;
  }
  return `${runs}/${runsEach * explorations.length} runs, ${histories} distinct, ${counted(findings, "finding")}`;
}

function show(line: string): void {
  cursorTo(process.stderr, 0);
  process.stderr.write(line);
  clearLine(process.stderr, 1);
}

/** Keeps one line up to date on a terminal, until the function that it returns takes the line away. */
export function showProgress(sweep: Sweep): () => void {
  if (!process.stderr.isTTY) return () => {};
  const timer = setInterval(() => show(lineOf(sweep)), INTERVAL);
  return () => {
    clearInterval(timer);
    show("");
  };
}
