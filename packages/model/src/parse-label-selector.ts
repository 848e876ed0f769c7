import { ApiError } from "./api-error.ts";
import { type FieldError, invalid, listFaults } from "./field-error.ts";
import { isInt64 } from "./go-numbers.ts";
import type { LabelSelector, Requirement } from "./label-selector.ts";
import { labelValue, qualifiedName } from "./name-syntax.ts";
import { compareText } from "./text.ts";

const TOKEN = /!=|==|[=!(),<>]|[^ \t\r\n=!(),<>]+/g;
const END = "";

const OPERATORS = new Map([
  ["in", "In"],
  ["notin", "NotIn"],
  ["=", "In"],
  ["==", "In"],
  ["!=", "NotIn"],
  [">", "Gt"],
  ["<", "Lt"],
]);

const isWord = (token: string): boolean => /^[^=!(),<>]/.test(token);
const endsRequirement = (token: string): boolean => token === END || token === ",";
const unparsable = (why: string): ApiError => ApiError.badRequest(`unable to parse requirement: ${why}`);
const refused = (errors: FieldError[]): ApiError => unparsable(listFaults(errors));

const isInteger = (text: string): boolean => /^[-+]?0*\d{1,19}$/.test(text) && isInt64(BigInt(text));

function* valueFaults({ key, operator, values = [] }: Requirement): Iterable<FieldError> {
  for (const [index, value] of values.entries()) {
    if ((operator === "Gt" || operator === "Lt") && !isInteger(value)) {
      yield invalid(`values[${index}]`, value, "for 'Gt', 'Lt' operators, the value must be an integer");
    }
    const faults = labelValue(value);
    if (faults.length > 0) yield invalid(`values[${index}][${key}]`, value, faults.join("; "));
  }
}

class SelectorParser {
  readonly #tokens: readonly string[];
  #position = 0;

  constructor(text: string) {
    this.#tokens = text.match(TOKEN) ?? [];
  }

  requirements(): Requirement[] {
    const requirements: Requirement[] = [];
    while (this.#peek() !== END) {
      if (!this.#startsRequirement()) {
        throw ApiError.badRequest(`found '${this.#peek()}', expected: !, identifier, or 'end of string'`);
      }
      requirements.push(this.#requirement());
      const separator = this.#take();
      if (!endsRequirement(separator))
        throw ApiError.badRequest(`found '${separator}', expected: ',' or 'end of string'`);
      if (separator === "," && !this.#startsRequirement()) {
        throw ApiError.badRequest(`found '${this.#peek()}', expected: identifier after ','`);
      }
    }
    return requirements;
  }

  #requirement(): Requirement {
    const negated = this.#peek() === "!";
    if (negated) this.#take();
    const key = this.#take();
    if (!isWord(key)) throw unparsable(`found '${key}', expected: identifier`);
    const keyFaults = qualifiedName(key);
    if (keyFaults.length > 0) throw refused([invalid("<nil>", key, keyFaults.join("; "))]);
    if (negated || endsRequirement(this.#peek())) return { key, operator: negated ? "DoesNotExist" : "Exists" };

    const symbol = this.#take();
    const operator = OPERATORS.get(symbol);
    if (!operator) throw unparsable(`found '${symbol}', expected: in, notin, =, ==, !=, gt, lt`);
    const values = isWord(symbol) ? [...new Set(this.#valueList())].toSorted(compareText) : [this.#value()];
    const faults = [...valueFaults({ key, operator, values })];
    if (faults.length > 0) throw refused(faults);
    return { key, operator, values };
  }

  #value(): string {
    if (endsRequirement(this.#peek())) return "";
    if (!isWord(this.#peek())) throw unparsable(`found '${this.#peek()}', expected: identifier`);
    return this.#take();
  }

  #valueList(): string[] {
    const opening = this.#take();
    if (opening !== "(") throw unparsable(`found '${opening}' expected: '('`);
    const values: string[] = [];
    for (;;) {
      const value = isWord(this.#peek()) ? this.#take() : "";
      values.push(value);
      const next = this.#take();
      if (next === ")") return values;
      if (next === ",") continue;
      if (value !== "") throw unparsable(`found '${next}', expected: ',' or ')'`);
      throw unparsable(`found '${next}', expected: ${values.length === 1 ? "',', ')' or" : "',', or"} identifier`);
    }
  }

  #startsRequirement(): boolean {
    return this.#peek() === "!" || isWord(this.#peek());
  }

  #peek(): string {
    return this.#tokens[this.#position] ?? END;
  }

  #take(): string {
    return this.#tokens[this.#position++] ?? END;
  }
}

/** Reads the form that `kubectl -l` takes: `app=web,tier notin (db),!canary`. */
export function parseLabelSelector(text: string): LabelSelector {
  return { matchExpressions: new SelectorParser(text).requirements() };
}
