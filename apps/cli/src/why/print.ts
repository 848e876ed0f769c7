import type { LoggedChange } from "@orrery/scenario";
import { changeLines } from "../reports/change-lines.ts";
import { oneLine, styled } from "../terminal.ts";
import type { Explanation } from "./explain.ts";

const HEAD = 4;
const TAIL = 12;

/** A long rollout has a long chain. Its start and its end tell the story. */
function abridged(changes: readonly LoggedChange[]): string[] {
  if (changes.length <= HEAD + TAIL + 1) return changeLines(changes);
  const lines = changeLines([...changes.slice(0, HEAD), ...changes.slice(-TAIL)]);
  return lines.toSpliced(HEAD, 0, `... ${changes.length - HEAD - TAIL} more; --reporter json has them all`);
}

function nameLines({ naming, causes }: Explanation): string[] {
  if (!naming) return [`was chosen by its creator, ${causes.at(-1)?.writer}`];
  const inputs = Object.entries(naming.inputs).map(([input, value]) => `${input} ${JSON.stringify(value)}`);
  return [
    `comes from the site ${naming.site}, scheme ${naming.scheme}, for ${naming.source}`,
    `inputs: ${inputs.join(", ")}`,
    ...(naming.generateName ? [`the API server added five random characters to "${naming.generateName}"`] : []),
  ];
}

export function printExplanation(explanation: Explanation): string {
  const { object, cluster, causes, propagation = [], history } = explanation;
  const section = (title: string, lines: readonly string[]) =>
    lines.length === 0 ? [] : ["", `  ${styled("dim", title)}`, ...lines.map((line) => `    ${oneLine(line)}`)];
  return [
    styled("bold", `${object} in cluster ${cluster}`),
    ...section("It exists because", causes.length > 0 ? abridged(causes) : ["its creation is older than the log"]),
    ...section("It comes from its hub, by", changeLines(propagation, true)),
    ...section("Its name", causes.length > 0 ? nameLines(explanation) : []),
    ...section("Since then", abridged(history)),
  ].join("\n");
}
