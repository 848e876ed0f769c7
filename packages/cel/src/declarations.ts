import type { Overload } from "./overload.ts";
import { arithmetic } from "./standard/arithmetic.ts";
import { collections } from "./standard/collections.ts";
import { conversions } from "./standard/conversions.ts";
import { logic } from "./standard/logic.ts";
import { optionals } from "./standard/optionals.ts";
import { strings } from "./standard/strings.ts";
import { time } from "./standard/time.ts";
import { runtimeName, types, type CelType } from "./types.ts";

/** The functions and types that an expression may name. */
export interface Declarations {
  readonly functions: ReadonlyMap<string, readonly Overload[]>;
  readonly types: ReadonlyMap<string, CelType>;
}

const STANDARD = [logic, arithmetic, collections, conversions, time, optionals, strings].flat();
const { dyn } = types;
const STANDARD_TYPES = [
  types.null,
  types.bool,
  types.int,
  types.uint,
  types.double,
  types.string,
  types.bytes,
  types.duration,
  types.timestamp,
  types.list(dyn),
  types.map(dyn, dyn),
  types.optional(dyn),
  types.type(dyn),
];

const known = new WeakMap<readonly Overload[], Declarations>();
const NONE: readonly Overload[] = [];

export function declarationsWith(extra = NONE): Declarations {
  let declarations = known.get(extra);
  if (declarations) return declarations;
  const functions = new Map<string, Overload[]>();
  for (const overload of [...STANDARD, ...extra])
    functions.set(overload.name, [...(functions.get(overload.name) ?? []), overload]);
  // Of Kubernetes' own types, only those for addresses can be named.
  const opaques = extra
    .map(({ result }) => result)
    .filter((type) => type.kind === "opaque" && type.name.startsWith("net."));
  declarations = {
    functions,
    types: new Map([...STANDARD_TYPES, ...opaques].map((type) => [runtimeName(type), type])),
  };
  known.set(extra, declarations);
  return declarations;
}
