import type { AuditReport, DerivedName, Finding } from "@orrery/lab";
import { counted, groupBy, keyAt } from "@orrery/model";
import { describeBadInput } from "@orrery/scenario";
import { oneLine, styled } from "../terminal.ts";

function nameLines(names: readonly DerivedName[], indent: string, home?: string): string[] {
  return names.flatMap(({ kind, name, namespace, cluster, spare, folded, names: below }) => {
    const more = folded > 0 ? " and others, none longer" : "";
    const where = cluster === home || cluster === "main" || cluster === "hub" ? "" : ` in ${cluster}`;
    const room = spare < 0 ? styled("red", `${-spare} too many`) : styled("dim", `${spare} to spare`);
    return [
      `${indent}${oneLine(`${kind} ${keyAt({ namespace, name })}${where}${more}`)}  ${room}`,
      ...nameLines(below, `${indent}  `, cluster),
    ];
  });
}

/** Findings that differ only in the name, such as those of each ordinal, are told as one. */
function findingLines([first, ...alike]: readonly Finding[]): string[] {
  if (!first) return [];
  const { problem, site, message, sources, wayOut } = alike.findLast((each) => each.problem === "too-long") ?? first;
  const others = [first, ...alike].filter((each) => each.message !== message).map(({ name }) => name);
  return [
    `${styled("red", problem)} at ${site}: ${oneLine(message)}`,
    ...sources.map(({ file, line, object }) => `  ${oneLine(`${file}:${line}  ${object}`)}`),
    ...(others.length > 0 ? [`  Likewise: ${oneLine(others.join(", "))}`] : []),
    `  Way out: ${oneLine(wayOut)}`,
  ];
}

export function printAudit({ objects, assumptions, tree, findings, errors }: AuditReport): void {
  const alike = groupBy(findings, ({ problem, site, sources }) => JSON.stringify([problem, site, sources]));
  const unaudited = errors.length > 0 ? `, ${counted(errors.length, "error")}` : "";
  const paragraphs = [
    ["Assumed:", ...assumptions.map((assumption) => `  ${oneLine(assumption)}`)],
    tree.flatMap(({ object, file, line, names }) => [
      `${styled("bold", object)}  ${styled("dim", `${file}:${line}`)}`,
      ...nameLines(names, "  "),
    ]),
    ...[...alike.values()].map(findingLines),
    errors.map((error) => `${styled("red", "error")} ${oneLine(describeBadInput(error))}`),
    [`${counted(objects, "object")} audited: ${counted(findings.length, "finding")}${unaudited}`],
  ];
  console.log(
    paragraphs
      .filter((lines) => lines.length > 0)
      .map((lines) => lines.join("\n"))
      .join("\n\n"),
  );
}
