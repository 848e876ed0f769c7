// Finds a declaration by the layout of the text, so that showing a few lines does not take a compiler.

/** Lines of a file, from `start` up to but not including `end`. */
interface Span {
  readonly start: number;
  readonly end: number;
}

const DECLARATION =
  /^(?:(?:export|default|declare|abstract|async) )*(?:function\b[ *]*|(?:class|const|let|var|interface|type|enum) )([\w$]+)/;
const METHOD = /^\s+(?:(?:public|private|protected|static|override|async|get|set) )*\*?#?([\w$]+) ?[(<]/;
const COMMENT = /^\s*(\/\/|\/\*|\*( |\/|$))/;
/** A line that goes on with a declaration though it is not indented, such as `): Plan {`. */
const BRACKET = /^\s*[)\]}>{]/;

const indentOf = (line: string): number => line.search(/\S/);

function spanFrom(lines: readonly string[], start: number): Span {
  const indent = indentOf(lines[start] ?? "");
  let end = start + 1;
  for (let index = end; index < lines.length; index++) {
    const line = lines[index] ?? "";
    if (line === "") continue;
    if (indentOf(line) < indent || (indentOf(line) === indent && !BRACKET.test(line))) break;
    end = index + 1;
  }
  return { start, end };
}

function topLevel(lines: readonly string[], name: string): Span | undefined {
  const start = lines.findIndex((line) => DECLARATION.exec(line)?.[1] === name);
  return start < 0 ? undefined : spanFrom(lines, start);
}

function method(lines: readonly string[], name: string, within: Span): Span | undefined {
  for (let index = within.start; index < within.end; index++) {
    if (METHOD.exec(lines[index] ?? "")?.[1] !== name) continue;
    const span = spanFrom(lines, index);
    // A call begins like a method, but does not end in a body.
    if (/},?$/.test(lines[span.end - 1] ?? "")) return span;
    index = span.end - 1;
  }
  return undefined;
}

function spanOf(lines: readonly string[], name: string): Span | undefined {
  const [outer = "", inner] = name.split(".");
  const declared = topLevel(lines, outer);
  if (inner !== undefined) return declared && method(lines, inner, declared);
  return declared ?? method(lines, outer, { start: 0, end: lines.length });
}

/** The lines of `NAME` or `OWNER.METHOD` with the comment above them, moved to the left margin. `line` is from 1. */
export function declarationIn(text: string, name: string): { line: number; lines: string[] } | undefined {
  const lines = text.split("\n").map((line) => line.trimEnd());
  const span = spanOf(lines, name);
  if (!span) return undefined;
  const indent = indentOf(lines[span.start] ?? "");
  const first = lines.slice(0, span.start).findLastIndex((line) => !COMMENT.test(line)) + 1;
  const outdented = (line: string) => line.slice(Math.min(indent, indentOf(line)));
  return { line: first + 1, lines: lines.slice(first, span.end).map(outdented) };
}
