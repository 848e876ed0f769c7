import type { Tree } from "./ast.ts";
import { Fault, TemplateError } from "./error.ts";
import { type Dialect, Interpreter } from "./interpreter.ts";
import { Parser } from "./parse.ts";

const linesUpTo = (source: string, offset: number): string[] => source.slice(0, offset).split("\n");

/** A parsed Go template. Parsing and rendering throw a `TemplateError` in Go's words. */
export class Template {
  readonly #tree: Tree;

  constructor(
    readonly source: string,
    readonly dialect: Dialect,
  ) {
    const parser = new Parser(
      source,
      (name) => name === "and" || name === "or" || Object.hasOwn(dialect.functions, name),
    );
    try {
      this.#tree = parser.parse();
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      throw new TemplateError(`template: ${dialect.name}:${linesUpTo(source, parser.offset).length}: ${error.message}`);
    }
  }

  render(data: unknown): string {
    const interpreter = new Interpreter(this.#tree, this.dialect);
    try {
      return interpreter.run(data);
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      const { name } = this.dialect;
      const { at, text } = interpreter.place;
      const lines = linesUpTo(this.source, at);
      const position = `${name}:${lines.length}:${Buffer.byteLength(lines.at(-1) ?? "")}`;
      throw new TemplateError(`template: ${position}: executing "${name}" at <${text}>: ${error.message}`);
    }
  }
}

/** Says what was being done when a template failed. */
export function during<T>(activity: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof TemplateError ? new TemplateError(`${activity}: ${error.message}`) : error;
  }
}
