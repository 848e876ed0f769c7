import { counted } from "@orrery/model";
import { describeBadInput } from "@orrery/scenario";
import { columns, oneLine, printError, styled } from "../terminal.ts";
import type {
  Cause,
  DefinitionReport,
  Driver,
  ListType,
  Report,
  RuleReport,
  SchemaReport,
  Spending,
} from "./report.ts";

const NOUNS = { maxItems: "list", maxProperties: "map", maxLength: "string" } as const;

const UNKNOWN_SIZE = [
  "No bound helps: it works on a computed value whose size Kubernetes cannot tell, such as string(n),",
  "an orValue(...) or the items of a map(...). Use the field itself; in a message, use '%d'.format([n]).",
];

const grouped = (count: number) =>
  count > Number.MAX_SAFE_INTEGER ? `about ${count.toExponential(1)}` : Math.round(count).toLocaleString("en-US");

const indented = (lines: readonly string[]) => lines.map((line) => line && `  ${line}`);

const isOver = ({ share }: Spending) => share === null || share > 1;

function costText({ cost, budget, share }: Spending): string {
  if (cost === null || share === null) return `has no limit to its cost, and a budget of ${grouped(budget)}`;
  // Rounding never makes a cost that is over the budget look as if it fitted, nor the other way round.
  const percent = (share > 1 ? Math.ceil : Math.floor)((cost * 1000) / budget) / 10;
  const part = share >= 10 ? `${grouped(share)} times` : `${percent === 0 ? "under 0.1" : percent}% of`;
  return `costs ${grouped(cost)}: ${part} its budget of ${grouped(budget)}`;
}

function driverRow({ field, line, keyword, bound, largest }: Driver): string[] {
  const state = bound === null ? `unbounded ${NOUNS[keyword]}` : `${keyword}: ${bound}`;
  const room =
    largest === null
      ? `no ${keyword} is enough by itself`
      : largest === "any"
        ? `any ${keyword} passes`
        : `the largest ${keyword} that passes is ${largest}`;
  return [oneLine(field), `line ${line}`, state, room];
}

function listTypeLines({ field, line, keys, toRequire, isInPlace, listType, yaml, markers }: ListType): string[] {
  const job = `This rule only keeps the items of ${field} unique${keys.length > 0 ? ` by ${keys.join(" and ")}` : ""}.`;
  if (isInPlace) return [oneLine(`${job} Its list type, ${listType}, does that already: remove the rule.`)];
  const code = (lines: readonly string[]) => indented(lines.map((each) => styled("cyan", each)));
  return [
    oneLine(`${job} A list type does that at no cost.`),
    `In place of the rule, give the list (line ${line}):`,
    ...code(yaml),
    "or, with kubebuilder:",
    ...code(markers),
    ...toRequire.map((key) => oneLine(`A key must be required or have a default: add ${key} to the items' required.`)),
  ];
}

const isObjectName = ({ field, bound }: Driver) => bound === null && /(^|\.)metadata\.(name|generateName)$/.test(field);

function ruleLines(rule: RuleReport, file: string): string[] {
  const { kind, expression, field, line, cardinality, passesWith, hasUnknownSize, instead } = rule;
  const drivers = hasUnknownSize ? [] : rule.drivers;
  const together = passesWith.map((each) => `${each.keyword}: ${each.bound} on ${each.field}`).join(" and ");
  return [
    "",
    `${styled("bold", `${kind} on ${field}`)}  ${styled("dim", `${file}:${line}`)}`,
    ...indented([
      styled("cyan", expression.trim().replaceAll(/\s+/g, " ")),
      styled(isOver(rule) ? "red" : "green", costText(rule)) +
        (cardinality > 1 ? `, as it may run ${grouped(cardinality)} times` : ""),
      ...(drivers.length > 0 ? ["driven by", ...indented(columns(drivers.map(driverRow)))] : []),
      ...(together ? [oneLine(`It passes with ${together}.`)] : []),
      ...(isOver(rule) && drivers.some(isObjectName)
        ? ["A maxLength on a name counts only beside apiVersion, kind, metadata.name and metadata.generateName."]
        : []),
      ...(hasUnknownSize ? UNKNOWN_SIZE : []),
      ...(instead ? ["", ...listTypeLines(instead)] : []),
    ]),
  ];
}

const schemaLines = (schema: SchemaReport, file: string): string[] => [
  "",
  styled(isOver(schema) ? "red" : "bold", `The schema of ${schema.versions.join(", ")} ${costText(schema)}`),
  ...indented(schema.rules.flatMap((rule) => ruleLines(rule, file))),
];

/** A compiler's message has lines of its own, which point at a column. */
const causeLines = ({ line, field, message, hint }: Cause, file: string): string[] => [
  "",
  `${styled("bold", `${file}:${line}:`)} ${styled("dim", field ?? "")}`,
  ...indented([...message.split("\n").map((part) => styled("red", part)), ...(hint ? [oneLine(hint)] : [])]),
];

function definitionLines({ name, file, line, accepted, causes, warnings, schemas }: DefinitionReport): string[] {
  const mark = accepted ? styled("green", "✓") : styled("red", "✗");
  const verdict = `${name || "a definition without a name"} is ${accepted ? "accepted" : "refused"}`;
  const details = [
    ...warnings.map((warning) => styled("yellow", `warning: ${warning}`)),
    ...causes.flatMap((cause) => causeLines(cause, file)),
    ...schemas.flatMap((schema) => schemaLines(schema, file)),
  ];
  return [
    `${mark} ${styled("bold", verdict)}  ${styled("dim", `${file}:${line}`)}`,
    ...(details.length > 0 ? [...indented(details), ""] : []),
  ];
}

export function printReport({ accepted, refused, definitions, errors }: Report): void {
  const body = definitions.flatMap(definitionLines).join("\n").trimEnd();
  if (body) console.log(`${body}\n`);
  for (const error of errors) printError(oneLine(describeBadInput(error)));
  const counts = `${accepted} accepted, ${refused} refused${errors.length > 0 ? `, ${counted(errors.length, "error")}` : ""}`;
  console.log(styled(refused + errors.length > 0 ? "red" : "green", counts));
}
