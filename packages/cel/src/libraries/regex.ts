import { method } from "../declare.ts";
import { exert } from "../effort.ts";
import { EvaluationError } from "../errors.ts";
import type { Overload } from "../overload.ts";
import { regexCost, regexOf } from "../regex.ts";
import { types } from "../types.ts";
import { listOf } from "../values.ts";
import { refusing } from "./parsing.ts";

const { string, int } = types;

/** A negative limit is none. */
function matchesIn(text: string, pattern: string, limit: bigint): string[] {
  exert(regexCost([text, pattern]));
  const matcher = refusing(EvaluationError, () => regexOf(pattern), "Illegal regex: ").matcher(text);
  const found: string[] = [];
  let end = -1;
  while ((limit < 0n || found.length < limit) && matcher.find()) {
    // A search may read far past the match that it settles for.
    exert(10 + (text.length - matcher.end()) / 1000);
    // Go passes over an empty match right after another match.
    if (matcher.end() > end) found.push(text.slice(matcher.start(), matcher.end()));
    end = matcher.end();
  }
  return found;
}

const find = (text: string, pattern: string) => matchesIn(text, pattern, 1n)[0] ?? "";
const findSome = (text: string, pattern: string, limit: bigint) => listOf(matchesIn(text, pattern, limit));
const findAll = (text: string, pattern: string) => findSome(text, pattern, -1n);

export const regex: readonly Overload[] = [
  method("find", [[string, string], string], find, regexCost),
  method("findAll", [[string, string], types.list(string)], findAll, regexCost),
  method("findAll", [[string, string, int], types.list(string)], findSome, regexCost),
].map((overload) => ({ ...overload, pattern: 1 }));
