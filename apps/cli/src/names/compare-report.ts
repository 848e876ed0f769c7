import { BIRTHDAY, type Comparison, type Counterexample, type SchemeReport } from "@orrery/lab";
import { dump } from "js-yaml";
import { columns, oneLine, sanitized, styled } from "../terminal.ts";

const LONGEST_HEADING = 24;
const NO_COUNTEREXAMPLE = "No counterexample was found.";

const count = (number: number): string => number.toLocaleString("en-US");

function odds(chance: number): string {
  if (chance > 0.999) return "over 99.9%";
  if (chance >= 0.01) return `${(chance * 100).toFixed(1)}%`;
  if (chance === 0) return "none";
  return chance < 1e-12 ? "under 1 in 10^12" : `1 in ${count(Number((1 / chance).toPrecision(2)))}`;
}

const MEASURES: readonly [label: string, cell: (report: SchemeReport) => string][] = [
  ["collisions", ({ collisions }) => count(collisions)],
  ["renamed on a clash", ({ renamed }) => count(renamed)],
  ["invalid", ({ invalid }) => count(invalid)],
  ["too long", ({ tooLong }) => count(tooLong)],
  ["length: min, mean, max", ({ length }) => `${length.min}, ${length.mean.toFixed(1)}, ${length.max}`],
  ["source name kept", ({ survival }) => `${Math.floor(survival * 1000) / 10}%`],
  ["depends on order", ({ dependsOnOrder }) => dependsOnOrder],
  ["depends on seed", ({ dependsOnSeed }) => dependsOnSeed],
  ["hash", ({ hash }) => (hash ? `about ${hash.bits} bits` : "none")],
  ["chance of equal hashes", ({ hash }) => (hash ? odds(hash.chance) : "-")],
  ["if all share a stem", ({ hash }) => (hash ? odds(hash.worstChance) : "-")],
];

/** An expression is too wide for a column, so it goes by its place in the list. */
const headingOf = ({ scheme }: SchemeReport, index: number): string =>
  scheme.length > LONGEST_HEADING ? `scheme ${index + 1}` : scheme;

const titleOf = (report: SchemeReport, index: number): string =>
  report.scheme.length > LONGEST_HEADING ? `${headingOf(report, index)}, ${report.scheme}` : report.scheme;

const tableOf = ({ schemes }: Comparison): string[][] => [
  ["", ...schemes.map(headingOf)],
  ...MEASURES.map(([label, cell]) => [label, ...schemes.map(cell)]),
];

function summaryOf({ site, source, seed, identities, fleetSize }: Comparison): string {
  const from = source === "corpus" ? `a corpus of seed ${seed}` : "the manifests";
  return `${site}: ${count(identities)} identities from ${from}, with chances for a fleet of ${count(fleetSize)}`;
}

/** Long runs of padding are counted: `x{243}`. */
const brief = (text: string): string => text.replaceAll(/x{12,}/g, (run) => `x{${run.length}}`);

const inputsLine = (inputs: object): string =>
  Object.entries(inputs)
    .filter(([, value]) => value !== "")
    .map(([input, value]) => `${input}=${String(value)}`)
    .join(" ");

interface Finding {
  readonly headline: string;
  readonly sources: readonly string[];
}

function findingsOf({ firstCollision, counterexamples }: SchemeReport): Finding[] {
  const finding = (what: string, { name, inputs }: Pick<Counterexample, "name" | "inputs">): Finding => ({
    headline: brief(`${what}: ${name}`),
    sources: inputs.map((one) => brief(inputsLine(one))),
  });
  return [
    ...(firstCollision ? [finding("the first collision counted above", firstCollision)] : []),
    ...counterexamples.map((found) => finding(`${found.problem} (${found.cause})`, found)),
  ];
}

/** The smallest, and the one that nobody could write by hand. */
const scenariosOf = ({ counterexamples }: SchemeReport): string[] =>
  counterexamples
    .filter(({ cause, scenario }, index) => scenario && (index === 0 || cause === BIRTHDAY))
    .map(({ scenario }) => sanitized(dump(scenario, { flowLevel: 5, lineWidth: -1, noRefs: true }).trimEnd()));

export function printPretty(comparison: Comparison): void {
  const lines = [
    styled("bold", summaryOf(comparison)),
    "",
    ...columns(tableOf(comparison).map((row) => row.map(oneLine))),
  ];
  for (const [index, report] of comparison.schemes.entries()) {
    lines.push("", styled("bold", titleOf(report, index)));
    for (const { headline, sources } of findingsOf(report))
      lines.push(`  ${styled("red", headline)}`, ...sources.map((source) => `    ${oneLine(source)}`));
    if (report.counterexamples.length === 0) lines.push(`  ${NO_COUNTEREXAMPLE}`);
    for (const scenario of scenariosOf(report))
      lines.push("", styled("dim", "  A scenario for `orrery run`:"), scenario.replaceAll(/^/gm, "    "));
  }
  console.log(lines.join("\n"));
}

const escaped = (text: string): string => oneLine(text).replaceAll(/[\\`*_[\]<>|&~#$]/g, "\\$&");

function fenced(yaml: string): string {
  const fence = "`".repeat(Math.max(2, ...(yaml.match(/`+/g) ?? []).map(({ length }) => length)) + 1);
  return `${fence}yaml\n${yaml}\n${fence}`;
}

export function printMarkdown(comparison: Comparison): void {
  const rows = tableOf(comparison).map((row) => `| ${row.map(escaped).join(" | ")} |`);
  const table = rows.toSpliced(1, 0, `|${" --- |".repeat(comparison.schemes.length + 1)}`);
  const sections = comparison.schemes.flatMap((report, index) => [
    `### ${escaped(titleOf(report, index))}`,
    findingsOf(report)
      .flatMap(({ headline, sources }) => [`- ${escaped(headline)}`, ...sources.map((one) => `  - ${escaped(one)}`)])
      .join("\n"),
    report.counterexamples.length === 0 ? NO_COUNTEREXAMPLE : "",
    ...scenariosOf(report).map(fenced),
  ]);
  const blocks = [`## ${escaped(summaryOf(comparison))}`, table.join("\n"), ...sections];
  console.log(blocks.filter((block) => block !== "").join("\n\n"));
}
