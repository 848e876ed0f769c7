// esbuild splits a bundle only into ES modules. This rewrites one of them as a function for loader.cjs to call.
import { init, parse } from "es-module-lexer";

await init;

/** `a,b as c` from an import is `a,b:c` in a pattern. */
function declaration(statement, specifier) {
  const loaded = `require(${JSON.stringify(specifier)})`;
  const clause = /^import(.*)from\s*"/s.exec(statement)?.[1] ?? "";
  const whole = /^\s*(?:\*\s*as\s+)?([\w$]+)/.exec(clause)?.[1];
  const named = /\{.*\}/s.exec(clause)?.[0].replaceAll(/\s+as\s+/g, ":");
  const bindings = [whole, named].filter(Boolean).map((binding) => `${binding}=${loaded}`);
  return bindings.length > 0 ? `const ${bindings.join(",")};` : `${loaded};`;
}

/** Each is a span of the text, what takes its place, and what goes before all the code, as a static import does. */
function importEdits(text, imports) {
  return imports.map(({ n: specifier, d: opening, ss: start, se: end }) => {
    const written = text.slice(start, end);
    if (written === "import.meta") return { start, end, put: "__meta" };
    if (opening < 0) return { start, end, put: "", hoisted: declaration(written, specifier) };
    if (specifier === undefined) throw new Error(`${written} cannot be bundled, because what it names is computed`);
    return { start, end, put: `(async()=>require(${JSON.stringify(specifier)}))()` };
  });
}

/** esbuild ends a chunk with one export: a list of names, or the default that stands for a CommonJS package. */
function exportEdit(text, exports) {
  const start = exports[0].ss;
  const [statement, expression] = /^export\s*(?:default\b(.*?);|\{.*?\})/s.exec(text.slice(start));
  const fields = exports.map(({ n: name, ln: local }) => `${name}:${expression ?? local}`);
  return { start, end: start + statement.length, put: `return{${fields.join(",")}};` };
}

export function asScript(text) {
  const [imports, exports] = parse(text);
  const names = exports.map(({ n: name }) => name);
  // An import becomes a copy, so it would miss what such a function assigns later.
  const late = names.find((name) => name.startsWith("init_"));
  if (late) throw new Error(`${late} belongs to an ES module that is both required and shared between chunks`);

  const edits = [...importEdits(text, imports), ...(exports.length > 0 ? [exportEdit(text, exports)] : [])];
  const body = edits
    .toSorted((a, b) => b.start - a.start)
    .reduce((edited, { start, end, put }) => edited.slice(0, start) + put + edited.slice(end), text);
  const head = edits.map(({ hoisted = "" }) => hoisted).join("");
  return { names, script: `(function(require,__meta){"use strict";${head}\n${body}\n})` };
}
