import type { WrittenStep } from "@orrery/ui-protocol";

/** What follows a step's verb on its line: "5s", "kind: Pod, count: 3". A value that takes a block has no gist. */
export function gistOf({ verb, line }: WrittenStep, lines: readonly string[]): string | undefined {
  if (line === undefined) return undefined;
  const [first = "", ...rest] = lines.slice(line - 1);
  const indent = first.search(/[^\s-]/);
  const next = rest.findIndex((text) => /\S/.test(text.slice(0, indent)));
  const own = [first, ...(next < 0 ? rest : rest.slice(0, next))].map((text) => text.slice(indent));
  const value = own.find((text) => text.startsWith(`${verb}:`))?.slice(verb.length + 1);
  return value?.trim().replace(/^\{(.*)\}$/, "$1") || undefined;
}
