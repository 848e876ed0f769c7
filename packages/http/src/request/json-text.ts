// JSON.parse keeps quiet about a key that stands twice, and words its refusals differently in each release of Node.
import { formatPath, goQuote, MAX_DEPTH } from "@orrery/model";

/** The body is not a document at all. What is said of that depends on the verb. */
export class MalformedBody extends Error {
  override readonly name = "MalformedBody";
}

export const tooDeep = (): MalformedBody => new MalformedBody(`exceeded max depth of ${MAX_DEPTH}`);

const MAX_REPEATS = 100;
const MAX_SHOWN_KEY = 512;

const SPACE = /[ \t\r\n]*/y;
// oxlint-disable-next-line no-control-regex -- these are what a JSON string may not hold
const PLAIN_TEXT = /[^"\\\x00-\x1f]*/y;
const ESCAPE = /["\\/bfnrt]|u[\da-fA-F]{4}/y;
const NUMBER = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][-+]?\d+)?/y;
const LITERALS = ["true", "false", "null"];

class Scanner {
  readonly repeated: string[] = [];
  readonly #path: (string | number)[] = [];
  #position = 0;

  constructor(readonly text: string) {}

  document(): void {
    this.#value();
    if (this.#next() !== "") throw this.#unexpected("after top-level value");
  }

  #value(): void {
    const first = this.#next();
    if (first === '"') this.#string();
    else if (first === "{") this.#object();
    else if (first === "[") this.#items("]", "after array element", (index) => index);
    else if (!this.#skip(NUMBER)) this.#literal(first);
  }

  #object(): void {
    const keys = new Set<string>();
    this.#items("}", "after object key:value pair", () => {
      if (this.#next() !== '"') throw this.#unexpected("looking for beginning of object key string");
      const start = this.#position;
      this.#string();
      const written = this.text.slice(start + 1, this.#position - 1);
      const key = written.includes("\\") ? (JSON.parse(`"${written}"`) as string) : written;
      const shown = key.slice(0, MAX_SHOWN_KEY);
      if (keys.has(key) && this.repeated.length < MAX_REPEATS) this.repeated.push(formatPath([...this.#path, shown]));
      keys.add(key);
      if (!this.#take(":")) throw this.#unexpected("after object key");
      return shown;
    });
  }

  #items(closing: string, afterItem: string, step: (index: number) => string | number): void {
    if (this.#path.length >= MAX_DEPTH) throw tooDeep();
    this.#position++;
    if (this.#take(closing)) return;
    for (let index = 0; index === 0 || this.#take(","); index++) {
      this.#path.push(step(index));
      this.#value();
      this.#path.pop();
    }
    if (!this.#take(closing)) throw this.#unexpected(afterItem);
  }

  #string(): void {
    this.#position++;
    for (this.#skip(PLAIN_TEXT); this.text[this.#position] !== '"'; this.#skip(PLAIN_TEXT)) {
      if (this.text[this.#position] !== "\\") throw this.#unexpected("in string literal");
      this.#position++;
      if (!this.#skip(ESCAPE)) throw this.#unexpected("in string escape code");
    }
    this.#position++;
  }

  #literal(first: string): void {
    const literal = LITERALS.find((known) => known[0] === first);
    if (!literal) throw this.#unexpected("looking for beginning of value");
    for (const letter of literal) {
      if (this.text[this.#position] !== letter) throw this.#unexpected(`in literal ${literal} (expecting '${letter}')`);
      this.#position++;
    }
  }

  #skip(pattern: RegExp): boolean {
    pattern.lastIndex = this.#position;
    const matches = pattern.test(this.text);
    if (matches) this.#position = pattern.lastIndex;
    return matches;
  }

  /** The next character that is no space, or nothing at the end. */
  #next(): string {
    if (this.text.charAt(this.#position) <= " ") this.#skip(SPACE);
    return this.text.charAt(this.#position);
  }

  #take(character: string): boolean {
    const isNext = this.#next() === character;
    if (isNext) this.#position++;
    return isNext;
  }

  #unexpected(where: string): MalformedBody {
    const found = this.text.charAt(this.#position);
    const shown = found === '"' ? found : found === "'" ? "\\'" : goQuote(found).slice(1, -1);
    return new MalformedBody(found ? `invalid character '${shown}' ${where}` : "unexpected end of JSON input");
  }
}

export interface Document {
  readonly value: unknown;
  /** A complaint for each key that stood twice. The last one counts. */
  readonly repeats: readonly string[];
}

/** Every key ends so, and seldom does anything else. */
const KEY_END = /"[ \t\r\n]*:/g;

/** NaN if the value nests too deeply. */
function keysIn(value: unknown, depth: number): number {
  if (typeof value !== "object" || value === null) return 0;
  if (depth >= MAX_DEPTH) return NaN;
  const parts = Object.values(value);
  let count = Array.isArray(value) ? 0 : parts.length;
  for (const part of parts) count += keysIn(part, depth + 1);
  return count;
}

/** The value, if it has as many keys as the text can have. That is nearly always, and then nothing needs scanning. */
function faultless(text: string): unknown {
  try {
    const value: unknown = JSON.parse(text);
    return keysIn(value, 0) === (text.match(KEY_END)?.length ?? 0) ? value : undefined;
  } catch {
    return undefined;
  }
}

export function parseJson(text: string): Document {
  const value = faultless(text);
  if (value !== undefined) return { value, repeats: [] };
  const scanner = new Scanner(text);
  scanner.document();
  return {
    value: JSON.parse(text),
    repeats: [...new Set(scanner.repeated)].map((path) => `duplicate field ${goQuote(path)}`),
  };
}
