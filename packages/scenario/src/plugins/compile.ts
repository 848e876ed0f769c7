import { Script } from "node:vm";
import { parse } from "es-module-lexer/js";
import { transform } from "sucrase";
import { SourceError } from "../errors.ts";

/** The names that a module has without declaring them. */
export interface Scope {
  readonly module: { exports: unknown };
  readonly exports: unknown;
  readonly require: (specifier: string) => unknown;
  readonly console: Console;
  readonly __filename: string;
  readonly __dirname: string;
  readonly __meta: Pick<ImportMeta, "url" | "filename" | "dirname">;
}

/** A script has no `import.meta`. The lexer tells it from the same words in a string or a comment. */
function withOwnMeta(code: string): string {
  if (!code.includes("import.meta")) return code;
  const uses = parse(code)[0].filter(({ s, e }) => code.slice(s, e) === "import.meta");
  return uses.reduceRight((sofar, { s, e }) => `${sofar.slice(0, s)}__meta${sofar.slice(e)}`, code);
}

/** Types go and imports become calls of `require`, all without moving a line. */
export function toCommonJs(text: string, file: string): string {
  // A module that makes its own `require` would hide the one that its imports need, and which does the same.
  const source = text.replace(/^#!.*/, "").replace(/^const require =/m, "const __require =");
  if (file.endsWith(".cjs")) return source;
  try {
    const transforms = /\.[cm]?ts$/.test(file) ? (["typescript", "imports"] as const) : (["imports"] as const);
    const { code } = transform(source, { transforms: [...transforms], disableESTransforms: true });
    return withOwnMeta(code);
  } catch (error) {
    const { message, loc } = error as SyntaxError & { loc?: { line: number } };
    throw new SourceError({ file, line: loc?.line }, `syntax error: ${message.replace(/ \(\d+:\d+\)$/, "")}`);
  }
}

/** Only a file that a scenario names may `await` at its top level, since nothing has to `require` it. */
export function compile(code: string, file: string, path: string, mayAwait: boolean): (scope: Scope) => unknown {
  const opening = `(({module, exports, require, console, __filename, __dirname, __meta}) => (${mayAwait ? "async " : ""}function () {`;
  try {
    return new Script(`${opening}${code}\n}).call(exports))`, { filename: path }).runInThisContext() as () => unknown;
  } catch (error) {
    const { message, stack = "" } = error as SyntaxError;
    const line = Number(/:(\d+)\n/.exec(stack)?.[1] ?? 1);
    const hint = message.startsWith("await is only")
      ? "; a file that a plugin imports cannot await at its top level"
      : "";
    throw new SourceError({ file, line }, `syntax error: ${message}${hint}`);
  }
}
