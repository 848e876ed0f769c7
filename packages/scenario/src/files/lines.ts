// Only a failure needs a line number, so a document is parsed without positions, and once more with them to find one.
import type { Path } from "@orrery/model";
import { parseYaml } from "@orrery/yaml";
import type { Chunk } from "./chunks.ts";

interface YamlNode {
  readonly line: number;
  readonly value?: unknown;
  /** The items of a list, or the keys and values of a mapping in turn. */
  readonly children: YamlNode[];
}

const outlines = new WeakMap<Chunk, YamlNode | undefined>();

function outlineOf(chunk: Chunk): YamlNode | undefined {
  if (outlines.has(chunk)) return outlines.get(chunk);
  const top: YamlNode = { line: chunk.firstLine, children: [] };
  const open = [top];
  parseYaml(chunk.text, {
    allowRepeatedKeys: true,
    listener(event, state) {
      if (event === "open") return void open.push({ line: chunk.firstLine + state.line, children: [] });
      const node = { ...(open.pop() ?? top), value: state.result as unknown };
      // The parser reads a node once more inside itself when it looks for a key and finds none.
      const [first, second] = node.children;
      open.at(-1)?.children.push(first && !second && first.value === node.value ? first : node);
    },
  });
  outlines.set(chunk, top.children[0]);
  return top.children[0];
}

/** A mapping's value is on the line of its key. */
function childOf({ children }: YamlNode, step: string | number): YamlNode | undefined {
  if (typeof step === "number") return children[step];
  const index = children.findLastIndex(({ value }, place) => place % 2 === 0 && String(value) === step);
  const key = children[index];
  return key && { line: key.line, children: children[index + 1]?.children ?? [] };
}

/** The first line that is neither blank, a comment nor a bare `---`. */
function openingLine({ text, firstLine }: Chunk): number {
  const opening = text.search(/^(?!(?:---)?[ \t]*(?:#|$))/m);
  return firstLine + text.slice(0, Math.max(opening, 0)).split("\n").length - 1;
}

/** The line of what is at the path, or of as much of the path as the document has. */
export function lineAt(chunk: Chunk, path: Path): number {
  let line = openingLine(chunk);
  let node = path.length > 0 ? outlineOf(chunk) : undefined;
  for (const step of path) {
    node = node && childOf(node, step);
    line = node?.line ?? line;
  }
  return line;
}
