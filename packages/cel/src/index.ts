export { operandsOf, type Expr, type ExprOf, type Macro } from "./ast.ts";
export { compare, equals } from "./compare.ts";
export { EvaluationError, noSuchOverload } from "./errors.ts";
export type { Environment, Overload } from "./overload.ts";
export type { Compilation, Evaluation, Program } from "./program.ts";
export { sizeOf, traversalCost } from "./size.ts";
export { formatType, types, type CelType } from "./types.ts";
export {
  CelList,
  CelMap,
  Duration,
  fromJson,
  lazyList,
  lazyMap,
  listOf,
  mapOf,
  Opaque,
  Optional,
  Timestamp,
  typeNameOf,
  TypeValue,
  Uint,
  type Value,
} from "./values.ts";
export { compile } from "./compile.ts";
export { parseDuration } from "./time/duration.ts";
export { parseTimestamp } from "./time/timestamp.ts";
export { toJson } from "./to-json.ts";
export { func, method } from "./libraries/declare.ts";
export { kubernetesLibraries } from "./libraries/index.ts";
export * as amounts from "./cost/amounts.ts";
export { estimateCost } from "./cost/estimate.ts";
export type { Extent } from "./cost/trail.ts";
