import { ApiError } from "./api-error.ts";
import { compareText } from "./text.ts";

export interface FieldRequirement {
  readonly field: string;
  readonly value: string;
  readonly negated: boolean;
}

export type FieldSelector = readonly FieldRequirement[];

function splitAtCommas(text: string): string[] {
  const terms: string[] = [];
  let start = 0;
  for (const { 0: found, index } of text.matchAll(/\\.|,/gs)) {
    if (found !== ",") continue;
    terms.push(text.slice(start, index));
    start = index + 1;
  }
  return [...terms, text.slice(start)];
}

function unescape(value: string): string {
  return value.replaceAll(/\\.?|=/gs, (found) => {
    if (/^\\[\\,=]$/.test(found)) return found.slice(1);
    if (found === "=") throw ApiError.badRequest("invalid field selector: unescaped character in value: 61");
    throw ApiError.badRequest(`invalid field selector: invalid escape sequence: ${found}`);
  });
}

/** Reads the form that `kubectl --field-selector` takes: `spec.nodeName=node-1,status.phase!=Failed`. */
export function parseFieldSelector(text: string): FieldSelector {
  return splitAtCommas(text)
    .filter((term) => !/^(!=|==|=)?$/.test(term))
    .toSorted(compareText)
    .map((term) => {
      const operator = /!=|==|=/.exec(term);
      if (!operator) throw ApiError.badRequest(`invalid selector: '${text}'; can't understand '${term}'`);
      const value = unescape(term.slice(operator.index + operator[0].length));
      return { field: term.slice(0, operator.index), value, negated: operator[0] === "!=" };
    });
}
