import type { Overload } from "../overload.ts";
import { sizeOf, traversalCost } from "../size.ts";
import { types, type CelType } from "../types.ts";
import type { Value } from "../values.ts";

export const A = types.parameter("A");
export const B = types.parameter("B");

export const func = (
  name: string,
  id: string,
  parameters: readonly CelType[],
  result: CelType,
  run: Overload["run"],
  cost?: Overload["cost"],
): Overload => ({ name, id, parameters, result, run, cost });

/** `run` may have optional parameters, and so serve two overloads. */
export const method = (
  name: string,
  id: string,
  parameters: readonly CelType[],
  result: CelType,
  run: (...args: never[]) => Value,
  cost?: Overload["cost"],
): Overload => ({ ...func(name, id, parameters, result, run as Overload["run"], cost), member: true });

/** The cost of reading the first argument once. */
export const readingFirst = ([first = null]: readonly Value[]): number => traversalCost(sizeOf(first));

const ID_NAMES: Partial<Record<CelType["kind"], string>> = { int: "int64", uint: "uint64" };

/** A type as the ids of overloads spell it. */
export const idOf = ({ kind }: CelType): string => ID_NAMES[kind] ?? kind;
