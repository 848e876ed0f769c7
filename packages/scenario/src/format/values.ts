// The building blocks of the scenario format.
import { InputError, isList, isRecord, own, parseDuration, parseTime, unknownName } from "@orrery/model";
import * as z from "zod";
import { describeValue } from "./validate.ts";

/** A mapping in which an unknown key is an error. `refused` says why for keys that a user has reason to try. */
export function mapping<Shape extends z.ZodRawShape>(shape: Shape, refused: Readonly<Record<string, string>> = {}) {
  return z.strictObject(shape, {
    error(issue) {
      if (issue.code !== "unrecognized_keys") return undefined;
      const [key = ""] = issue.keys;
      const why = own(refused, key);
      return why ? `"${key}" cannot be used: ${why}` : unknownName("key", key, Object.keys(shape));
    },
  });
}

export function choice<const Values extends readonly [string, ...string[]]>(what: string, values: Values) {
  return z.enum(values, { error: ({ input }) => unknownName(what, String(input), values) });
}

/** The two forms of each `either`, for the JSON Schema. */
export const FORMS = z.registry<{ forms: unknown }>();

/** One of two forms. A union would try both and complain of both; this knows which was meant. */
export function either<First extends z.ZodType, Second extends z.ZodType>(
  isFirst: (value: unknown) => boolean,
  first: First,
  second: Second,
) {
  const schema = z.unknown().transform((value, context) => {
    const result = (isFirst(value) ? first : second).safeParse(value, { jitless: true });
    if (result.success) return result.data as z.output<First> | z.output<Second>;
    for (const issue of result.error.issues) context.addIssue({ ...issue });
    return z.NEVER;
  });
  FORMS.add(schema, { forms: [first, second] });
  return schema;
}

export const oneOrMore = <Item extends z.ZodType>(item: Item) => either(isList, z.array(item).min(1), item);

export const listed = <T>(value: T | T[]): T[] => (Array.isArray(value) ? value : [value]);

export const text = z.string().min(1);

export const wholeNumber = z.int().min(0);

/** Any mapping, handed on as it is: z.record would drop a key called `__proto__`. */
export const anyMapping = z
  .unknown()
  .transform((value, context) => {
    if (isRecord(value)) return value;
    context.addIssue({ code: "invalid_type", expected: "object" });
    return z.NEVER;
  })
  .meta({ type: "object" });

/** Text with a syntax of its own. What is not text at all gets the same advice as text that is malformed. */
function parsed<T>(parse: (written: string) => T) {
  return z
    .unknown()
    .transform((written, context) => {
      try {
        return parse(typeof written === "string" ? written : describeValue(written ?? null));
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        context.addIssue(error.message);
        return z.NEVER;
      }
    })
    .meta({ type: "string" });
}

/** In milliseconds. */
export const duration = parsed(parseDuration);

/** In milliseconds since 1970. */
export const instant = parsed((written) => {
  const time = parseTime(written);
  if (time !== undefined && time >= 0) return time;
  throw new InputError(`${JSON.stringify(written)} is not a time from 1970 on, written like 2026-01-01T00:00:00Z`);
});
