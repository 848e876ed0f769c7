import type { ReplayResult } from "@orrery/lab";
import { counted } from "@orrery/model";
import { oneLine, styled } from "../terminal.ts";
import { failureLines, type Line, storyLines, pluginErrorLines, warningLines } from "./failure-lines.ts";
import type { Reporter } from "./reporters.ts";
import { summaryOf } from "./summary.ts";

const STYLES = { heading: "dim", expected: "green", actual: "red" } as const;

export const MARKS = {
  passed: styled("green", "✓"),
  failed: styled("red", "✗"),
  error: styled("red", "✗"),
  skipped: styled("yellow", "-"),
};

/** From this many scenarios on, each line says how far the suite has come. */
const LONG_SUITE = 20;

export const painted = ({ text, role }: Line): string =>
  text === "" ? "" : `  ${role ? styled(STYLES[role], text) : oneLine(text)}`;

export const duration = (milliseconds: number): string =>
  milliseconds < 1000 ? `${Math.round(milliseconds)} ms` : `${(milliseconds / 1000).toFixed(1)} s`;

export function failedLines(result: Pick<ReplayResult, "name" | "status" | "seed" | "failure" | "replay">): string[] {
  const { name, status, failure, replay } = result;
  if (!failure) return [];
  const heading = styled(["bold", "red"], `${status === "error" ? "ERROR" : "FAILED"} ${name}`);
  return ["", heading, ...[...failureLines(result, failure), ...storyLines(replay?.story ?? [])].map(painted)];
}

export function prettyReporter(total: number): Reporter {
  let file: string | undefined;
  return {
    progress(result, done) {
      if (result.file !== file) console.log(styled("bold", (file = result.file)));
      const mark = MARKS[result.status];
      const progress = total >= LONG_SUITE ? `, ${done}/${total}` : "";
      console.log(`  ${mark} ${oneLine(result.name)} ${styled("dim", `(${duration(result.durationMs)}${progress})`)}`);
      if (result.replay && result.status !== "error") console.log(`    replay: ${oneLine(result.replay.message)}`);
      if (result.reason) console.log(`    ${styled("dim", `skipped: ${result.reason}`)}`);
      for (const warning of warningLines(result)) console.log(`    ${styled("yellow", `warning: ${warning}`)}`);
      for (const line of result.pluginErrors?.flatMap(pluginErrorLines) ?? [])
        console.log(`    ${styled("yellow", line)}`);
    },

    finish(results, durationMs) {
      for (const line of results.flatMap(failedLines)) console.log(line);
      const { passed, failed, errors, skipped } = summaryOf(results);
      const counts = [
        `${passed} passed`,
        `${failed} failed`,
        ...(errors > 0 ? [counted(errors, "error")] : []),
        ...(skipped > 0 ? [`${skipped} skipped`] : []),
      ].join(", ");
      const colour = failed + errors > 0 ? "red" : passed > 0 ? "green" : "yellow";
      console.log(`\n${styled(colour, counts)} ${styled("dim", `in ${duration(durationMs)}`)}`);
    },
  };
}
