import { EvaluationError } from "../errors.ts";

export interface Clause {
  readonly verb: Verb;
  readonly precision: number;
}

const INTEGERS = ["int", "uint"];
const PRINTABLE = [
  ...INTEGERS,
  "string",
  "bool",
  "bytes",
  "double",
  "list",
  "map",
  "type",
  "null_type",
  "google.protobuf.Duration",
  "google.protobuf.Timestamp",
];
const HEXADECIMAL = {
  takes: [...INTEGERS, "string", "bytes"],
  refusal: "only integers, byte buffers, and strings can be formatted as hex",
};

/** The types that each verb takes, by their names at run time. */
const VERBS = {
  s: {
    takes: PRINTABLE,
    refusal:
      "string clause can only be used on strings, bools, bytes, ints, doubles, maps, lists, types, durations, and timestamps",
  },
  d: { takes: INTEGERS, refusal: "decimal clause can only be used on integers" },
  f: { takes: ["double", "string"], refusal: "fixed-point clause can only be used on doubles" },
  e: { takes: ["double", "string"], refusal: "scientific clause can only be used on doubles" },
  b: { takes: [...INTEGERS, "bool"], refusal: "only integers and bools can be formatted as binary" },
  o: { takes: INTEGERS, refusal: "octal clause can only be used on integers" },
  x: HEXADECIMAL,
  X: HEXADECIMAL,
};

export type Verb = keyof typeof VERBS;

const isVerb = (letter: string): letter is Verb => Object.hasOwn(VERBS, letter);

export const takes = (verb: Verb, typeName: string): boolean => VERBS[verb].takes.includes(typeName);

export const refusal = (verb: Verb, typeName: string) =>
  new EvaluationError(`error during formatting: ${VERBS[verb].refusal}, was given ${typeName}`);

/** Replaces each clause of a template, such as `%.2f`, by what `fill` makes of it. */
export function fillClauses(template: string, count: number, fill: (clause: Clause, index: number) => string): string {
  const malformed = (why: string) => new EvaluationError(`could not parse formatting clause: ${why}`);
  let index = 0;
  return template.replaceAll(/%(?:\.(\d*))?([^]?)/g, (clause, digits: string | undefined, verb: string) => {
    if (clause === "%%") return "%";
    if (index >= count) throw new EvaluationError(`index ${index} out of range`);
    if (clause === "%") throw new EvaluationError("unexpected end of string");
    if (verb === "") throw malformed("error while parsing precision: could not find end of precision specifier");
    if (digits === "")
      throw malformed(
        'error while parsing precision: error while converting precision to integer: strconv.Atoi: parsing "": invalid syntax',
      );
    if (!isVerb(verb)) throw malformed(`unrecognized formatting clause "${verb}"`);
    return fill({ verb, precision: Number(digits ?? 6) }, index++);
  });
}
