import { createInterface } from "node:readline";
import { type Entry, runAndRead, type RunOptions, type ScenarioResult } from "@orrery/scenario";
import { styled } from "../terminal.ts";
import { type Narration, narrationOf } from "./chapters.ts";
import { openingLines, outcomeLines, titleLines } from "./print.ts";

const print = (lines: readonly string[]): void => lines.forEach((line) => console.log(line));

/** Without a terminal at both ends, nobody is there to press the key, or to see that they should. */
async function waitForEnter(): Promise<void> {
  if (!process.stdin.isTTY || !process.stdout.isTTY || process.stdin.readableEnded) return;
  process.stdout.write(`  ${styled("dim", "Press Enter to find out.")} `);
  const keyboard = createInterface({ input: process.stdin });
  await new Promise((resolve) => keyboard.once("line", resolve).once("close", resolve));
  keyboard.close();
}

async function tell(narration: Narration): Promise<void> {
  print(titleLines(narration));
  for (const chapter of narration.chapters) {
    print(openingLines(chapter, narration.stepCount));
    if (chapter.mark.predict) await waitForEnter();
    print(outcomeLines(chapter));
  }
  print([""]);
}

/** Runs each scenario to its end, and then tells it from its change log. */
export async function* narrated(entries: readonly Entry[], options: RunOptions): AsyncIterable<ScenarioResult> {
  for (const [index, entry] of entries.entries()) {
    const { result, reading } = await runAndRead(entry, options, narrationOf);
    if (index > 0) print([""]);
    if (reading) await tell(reading);
    yield result;
  }
}
