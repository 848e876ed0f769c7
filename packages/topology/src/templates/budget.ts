import { MAX_DEPTH } from "@orrery/model";
import { Fault } from "./error.ts";

export const MAX_LENGTH = 1024 * 1024;
const MAX_STEPS = 1_000_000;
const CHARACTERS_PER_STEP = 16;

/** Call it before making a text or list whose length is a product. */
export function reserve(length: number): void {
  if (length > MAX_LENGTH) throw new Fault(`the result would be longer than ${MAX_LENGTH}`);
}

/** Go lets a template run for ever. Here one run has a number of steps. */
export class Budget {
  #left = MAX_STEPS;

  spend(steps = 1): void {
    if ((this.#left -= steps) < 0) throw new Fault(`the template takes more than ${MAX_STEPS} steps`);
  }

  /** Pays for a value as if it were written out, since a few calls can make one that holds another very many times. */
  weigh<T>(value: T, depth = 0): T {
    if (depth > MAX_DEPTH) throw new Fault(`a value nests more than ${MAX_DEPTH} levels deep`);
    this.spend(typeof value === "string" ? 1 + value.length / CHARACTERS_PER_STEP : 1);
    if (typeof value !== "object" || value === null) return value;
    for (const part of Array.isArray(value) ? value : Object.entries(value).flat()) this.weigh(part, depth + 1);
    return value;
  }
}
