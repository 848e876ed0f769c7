import type { Excerpt } from "@orrery/store";
import type { FileAccess } from "../files/access.ts";
import { readText } from "../files/disk.ts";
import type { Source } from "../files/source.ts";
import type { Step } from "../format/step.ts";
import { declarationIn } from "./declaration.ts";

/** Every mark of a step carries its excerpt, and so does every trace. */
const MAX_LINES = 80;
const MAX_LINE_LENGTH = 240;

function excerptAt(link: string, source: Source, access: FileAccess): Excerpt {
  const cut = link.lastIndexOf("#");
  const [written, name] = [link.slice(0, cut), link.slice(cut + 1)];
  const path = source.resolve(written);
  access.admit("read", path, source);
  const text = source.blame(() => readText(path));
  const found = declarationIn(text, name);
  if (!found) throw source.error(`code: ${path} has no top-level declaration or method named ${name}`);
  const shown = found.lines
    .slice(0, MAX_LINES)
    .map((line) => (line.length > MAX_LINE_LENGTH ? `${line.slice(0, MAX_LINE_LENGTH)} ...` : line));
  if (found.lines.length > MAX_LINES) shown.push(`// ... and ${found.lines.length - MAX_LINES} more lines`);
  return { file: written.replace(/^(\.\.?\/)+/, ""), line: found.line, text: shown.join("\n") };
}

/** What the `code` of steps links to, by the number of the step. */
export function excerptsOf(steps: readonly Step[], access: FileAccess): Map<number, Excerpt> {
  const excerpts = new Map<number, Excerpt>();
  for (const { code, number, source } of steps)
    if (code !== undefined) excerpts.set(number, excerptAt(code, source.at("code"), access));
  return excerpts;
}
