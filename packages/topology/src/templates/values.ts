// Go's values as JavaScript's: an int is a bigint, a float64 a number, and a missing key undefined. Variables come from
// JSON, so every number in them is a float64.
import { goFloat, isList, isRecord, type JsonRecord, sortedEntries } from "@orrery/model";
import { Fault } from "./error.ts";

export const isNil = (value: unknown): value is null | undefined => value === undefined || value === null;

export function typeOf(value: unknown): string {
  if (isNil(value)) return "<nil>";
  if (typeof value === "object") return isList(value) ? "[]interface {}" : "map[string]interface {}";
  if (typeof value === "string") return "string";
  return typeof value === "boolean" ? "bool" : typeof value === "bigint" ? "int" : "float64";
}

export const isTrue = (value: unknown): boolean =>
  isList(value) ? value.length > 0 : isRecord(value) ? Object.keys(value).length > 0 : Boolean(value);

/** Go's `%v`, by which a float64 of a million reads `1e+06`. */
export function show(value: unknown): string {
  if (typeof value === "string") return value;
  if (typeof value === "boolean" || typeof value === "bigint") return String(value);
  if (typeof value === "number") return goFloat(value);
  if (isList(value)) return `[${value.map(show).join(" ")}]`;
  if (!isRecord(value)) return "<nil>";
  return `map[${sortedEntries(value)
    .map(([key, item]) => `${key}:${show(item)}`)
    .join(" ")}]`;
}

/** Go counts a string in bytes. */
export const sliceBytes = (text: string, start: number, end?: number): string =>
  Buffer.from(text).subarray(start, end).toString();

/** Checks an argument's type. Go converts nothing. */
export type Parameter<T> = (value: unknown) => T;

const parameter =
  <T>(type: string, fits: (value: unknown) => value is T): Parameter<T> =>
  (value) => {
    if (fits(value)) return value;
    if (isNil(value)) throw new Fault(`invalid value; expected ${type}`);
    throw new Fault(`wrong type for value; expected ${type}; got ${typeOf(value)}`);
  };

export const anything: Parameter<unknown> = (value) => value;
export const text = parameter("string", (value) => typeof value === "string");
export const bool = parameter("bool", (value) => typeof value === "boolean");
export const list = parameter("a list", isList);
export const int: Parameter<number> = (value) => Number(parameter("int", (given) => typeof given === "bigint")(value));
export const dict: Parameter<JsonRecord> = (value) => parameter("map[string]interface {}", isRecord)(value ?? {});

export interface Callable {
  readonly parameters: readonly Parameter<unknown>[];
  /** The type of any further arguments. */
  readonly rest?: Parameter<unknown>;
  run(args: readonly unknown[]): unknown;
}

export type Functions = Readonly<Record<string, Callable>>;

type Parameters<Args> = { readonly [Index in keyof Args]: Parameter<Args[Index]> };

export const fn = <Args extends unknown[]>(
  parameters: Parameters<Args>,
  run: (...args: NoInfer<Args>) => unknown,
): Callable => ({
  parameters,
  run: (args) => run(...(args as Args)),
});

/** `run` gets the further arguments as one list, after the others. */
export const variadic = <Args extends unknown[], Rest>(
  parameters: Parameters<Args>,
  rest: Parameter<Rest>,
  run: (...args: NoInfer<[...Args, Rest[]]>) => unknown,
): Callable => ({
  parameters,
  rest,
  run: (args) => run(...(args.slice(0, parameters.length) as Args), args.slice(parameters.length) as Rest[]),
});
