import { groupBy } from "@orrery/model";
import type { ScenarioResult } from "@orrery/scenario";
import { sanitized } from "../terminal.ts";
import { failureLines, pluginErrorLines, warningLines } from "./failure-lines.ts";
import { summaryOf } from "./summary.ts";

/** XML has no way at all to write most control characters, lone surrogates or U+FFFE and U+FFFF. */
const escaped = (text: string): string =>
  sanitized(text)
    .replaceAll(/[\p{Cs}\uFFFE\uFFFF]/gu, "\uFFFD")
    .replaceAll(/[<>&"]/g, (character) => ({ "<": "&lt;", ">": "&gt;", "&": "&amp;" })[character] ?? "&quot;");

function tag(name: string, attributes: Record<string, string | number | undefined>): string {
  const given = Object.entries(attributes).filter(([, value]) => value !== undefined);
  return `<${name}${given.map(([key, value]) => ` ${key}="${escaped(String(value)).replaceAll("\n", "&#10;")}"`).join("")}>`;
}

const seconds = (results: readonly ScenarioResult[]): string =>
  (results.reduce((sum, { durationMs }) => sum + durationMs, 0) / 1000).toFixed(3);

function totalsOf(results: readonly ScenarioResult[]) {
  const { total, failed, errors, skipped } = summaryOf(results);
  return { tests: total, failures: failed, errors, skipped, time: seconds(results) };
}

function testCase(result: ScenarioResult): string[] {
  const { name, file, line, status, reason, failure } = result;
  const element = status === "error" ? "error" : "failure";
  const told = failure && failureLines(result, failure).map(({ text }) => text);
  const warnings = [...warningLines(result), ...(result.pluginErrors?.flatMap(pluginErrorLines) ?? [])];
  return [
    `    ${tag("testcase", { name, classname: file, file, line, time: seconds([result]) })}`,
    ...(told ? [`      ${tag(element, { message: failure.message })}${escaped(told.join("\n"))}</${element}>`] : []),
    ...(status === "skipped" ? [`      ${tag("skipped", { message: reason })}</skipped>`] : []),
    ...(warnings.length > 0 ? [`      <system-err>${escaped(warnings.join("\n"))}</system-err>`] : []),
    "    </testcase>",
  ];
}

export function junitReport(results: readonly ScenarioResult[]): string {
  const suites = [...groupBy(results, ({ file }) => file)].flatMap(([file, ofFile]) => [
    `  ${tag("testsuite", { name: file, ...totalsOf(ofFile) })}`,
    ...ofFile.flatMap(testCase),
    "  </testsuite>",
  ]);
  const root = tag("testsuites", { name: "orrery", ...totalsOf(results) });
  return ['<?xml version="1.0" encoding="UTF-8"?>', root, ...suites, "</testsuites>"].join("\n");
}
