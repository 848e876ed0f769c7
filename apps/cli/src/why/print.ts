import type { Explanation, LoggedChange } from "@orrery/history";
import { changeLines, linesByChange } from "../reports/change-lines.ts";
import { oneLine, styled } from "../terminal.ts";

const HEAD = 4;
const TAIL = 12;
const STALE_KEPT = 4;

/** A long rollout has a long chain. Its start, its end and the last steps on a stale cache between them tell the story. */
function abridged(changes: readonly LoggedChange[]): string[] {
  if (changes.length <= HEAD + TAIL + 1) return changeLines(changes);
  const onStaleCache = changes.slice(HEAD, -TAIL).filter(({ stale }) => stale);
  const shown = [...changes.slice(0, HEAD), ...onStaleCache.slice(-STALE_KEPT), ...changes.slice(-TAIL)];
  const places = shown.map((change) => changes.indexOf(change));
  return linesByChange(shown).flatMap((lines, index) => {
    const skipped = (places[index] ?? 0) - (places[index - 1] ?? -1) - 1;
    return skipped > 0 ? [`... ${skipped} more; --reporter json has them all`, ...lines] : lines;
  });
}

function nameLines({ naming, causes }: Explanation): string[] {
  if (!naming) return [`was chosen by its creator, ${causes.at(-1)?.writer}`];
  const inputs = Object.entries(naming.inputs).map(([input, value]) => `${input} ${JSON.stringify(value)}`);
  return [
    `comes from the site ${naming.site}, scheme ${naming.scheme}, for ${naming.source}`,
    `inputs: ${inputs.join(", ")}`,
    ...(naming.generateName ? [`the API server added five random characters to "${naming.generateName}"`] : []),
    ...(naming.problems ?? []).map(({ problem, message }) => `${problem}: ${message}`),
  ];
}

function explanationText(explanation: Explanation): string {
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

export const printExplanations = ({ objects }: { objects: readonly Explanation[] }): void =>
  console.log(objects.map(explanationText).join("\n\n"));
