import { Script } from "node:vm";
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

/** Types go and imports become calls of `require`, all without moving a line. */
export function toCommonJs(text: string, file: string): string {
  // A module that makes its own `require` would hide the one that its imports need, and which does the same.
  const source = text.replace(/^#!.*/, "").replace(/^const require =/m, "const __require =");
  if (file.endsWith(".cjs")) return source;
  try {
    const transforms = /\.[cm]?ts$/.test(file) ? (["typescript", "imports"] as const) : (["imports"] as const);
    const { code } = transform(source, { transforms: [...transforms], disableESTransforms: true });
    return code.replaceAll(/(?<![\w"'`.])import\.meta\b/g, "__meta");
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
