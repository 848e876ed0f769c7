import { counted } from "@orrery/model";
import { failureLines, storyLines, warningLines } from "../reports/failure-lines.ts";
import { duration, failedLines, MARKS, painted } from "../reports/pretty.ts";
import { oneLine, styled } from "../terminal.ts";
import type { FindingReport, ScenarioReport, SweepReport } from "./report.ts";

const effort = ({ runs, histories }: Pick<SweepReport, "runs" | "histories">): string =>
  `${counted(runs, "run")}, ${histories} distinct ${histories === 1 ? "history" : "histories"}`;

function noteOn(scenario: ScenarioReport): string {
  const { status, runs, failedRuns, inconclusiveRuns } = scenario;
  if (runs === 0) return status === "failed" ? "fails undisturbed" : "not explored";
  const rest = [failedRuns && `${failedRuns} failed`, inconclusiveRuns && `${inconclusiveRuns} inconclusive`];
  return [effort(scenario), ...rest.filter(Boolean)].join(", ");
}

const scenarioLines = (scenario: ScenarioReport, index: number, all: readonly ScenarioReport[]): string[] => [
  ...(scenario.file === all[index - 1]?.file ? [] : [styled("bold", scenario.file)]),
  `  ${MARKS[scenario.status]} ${oneLine(scenario.name)} ${styled("dim", `(${noteOn(scenario)})`)}`,
  ...warningLines(scenario).map((warning) => `    ${styled("yellow", `warning: ${warning}`)}`),
];

function findingLines(finding: FindingReport, index: number): string[] {
  const { scenario, runs, story, failure, replay, unsaved } = finding;
  return [
    "",
    `${styled(["bold", "red"], `FINDING ${index + 1} ${scenario}`)} ${styled("dim", `(in ${counted(runs, "run")})`)}`,
    ...[...(failure ? failureLines(finding, failure) : []), ...storyLines(story)].map(painted),
    "",
    `  ${replay === undefined ? styled("red", `not saved: ${unsaved}`) : `${styled("dim", "replay:")} ${oneLine(replay)}`}`,
  ];
}

export function printReport(report: SweepReport): void {
  const { scenarios, findings, interrupted, durationMs } = report;
  const errors = scenarios.filter(({ status }) => status === "error").length;
  const undisturbed = scenarios.filter(({ status, failure }) => status === "failed" && failure).length;
  const inconclusive = scenarios.reduce((sum, { inconclusiveRuns }) => sum + inconclusiveRuns, 0);
  const counts = [
    effort(report),
    ...(inconclusive > 0 ? [`${inconclusive} inconclusive`] : []),
    findings.length > 0 ? counted(findings.length, "finding") : "no finding",
    ...(undisturbed > 0 ? [`${undisturbed} failed undisturbed`] : []),
    ...(errors > 0 ? [counted(errors, "error")] : []),
  ].join(", ");
  const colour = findings.length + undisturbed + errors > 0 ? "red" : interrupted ? "yellow" : "green";
  const lines = [
    ...scenarios.flatMap(scenarioLines),
    ...findings.flatMap(findingLines),
    ...scenarios.flatMap((scenario) => failedLines(scenario)),
    "",
    `${styled(colour, `${interrupted ? "interrupted after " : ""}${counts}`)} ${styled("dim", `in ${duration(durationMs)}`)}`,
  ];
  console.log(lines.join("\n"));
}
