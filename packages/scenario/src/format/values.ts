// The building blocks of the scenario format.
import { InputError, parseDuration, parseTime, unknownName } from "@orrery/model";
import * as z from "zod";

/** A mapping in which an unknown key is an error. `notYet` says why for keys that belong to what is not simulated. */
export function mapping<Shape extends z.ZodRawShape>(shape: Shape, notYet: Readonly<Record<string, string>> = {}) {
  return z.strictObject(shape, {
    error(issue) {
      if (issue.code !== "unrecognized_keys") return undefined;
      const [key = ""] = issue.keys;
      return Object.hasOwn(notYet, key)
        ? `"${key}" cannot be used: ${notYet[key]}`
        : unknownName("key", key, Object.keys(shape));
    },
  });
}

export function choice<const Values extends readonly [string, ...string[]]>(what: string, values: Values) {
  return z.enum(values, {
    error: ({ input }) => (typeof input === "string" ? unknownName(what, input, values) : undefined),
  });
}

export const text = z.string().min(1);

export const wholeNumber = z.int().min(0);

/** Any mapping, handed on as it is: z.record would drop a key called `__proto__`. */
export const anyMapping = z
  .custom<Readonly<Record<string, unknown>>>(
    (value) => typeof value === "object" && value !== null && !Array.isArray(value),
    {
      error: "must be a mapping",
    },
  )
  .meta({ type: "object" });

function parsed<T>(parse: (written: string) => T, example: string) {
  return z.string({ error: `must be text such as ${example}` }).transform((written, context) => {
    try {
      return parse(written);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      context.addIssue(error.message);
      return z.NEVER;
    }
  });
}

/** In milliseconds. */
export const duration = parsed(parseDuration, "90s, 1h30m or 7d");

/** In milliseconds since 1970. */
export const instant = parsed((written) => {
  const time = parseTime(written);
  if (time !== undefined && time >= 0) return time;
  throw new InputError(`${JSON.stringify(written)} is not a time from 1970 on, written like 2026-01-01T00:00:00Z`);
}, "2026-01-01T00:00:00Z");

export const oneOrMore = <Item extends z.ZodType>(item: Item) => z.union([item, z.array(item).min(1)]);

export const listed = <T>(value: T | T[]): T[] => (Array.isArray(value) ? value : [value]);
