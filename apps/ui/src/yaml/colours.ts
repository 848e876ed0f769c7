import { highlightCode, tagHighlighter, tags } from "@lezer/highlight";
import { parser } from "@lezer/yaml";

export const yamlHighlighter = tagHighlighter([
  { tag: tags.propertyName, class: "yaml-key" },
  { tag: tags.string, class: "yaml-string" },
  { tag: [tags.labelName, tags.typeName], class: "yaml-anchor" },
  { tag: [tags.comment, tags.meta, tags.punctuation], class: "yaml-quiet" },
]);

export function colouredPieces(line: string): readonly { readonly text: string; readonly classes: string }[] {
  const pieces: { text: string; classes: string }[] = [];
  const add = (text: string, classes: string) => pieces.push({ text, classes });
  highlightCode(line, parser.parse(line), yamlHighlighter, add, () => {});
  return pieces;
}
