export { operandsOf, type Expr, type ExprOf } from "./ast.ts";
export { equals } from "./compare.ts";
export { compile } from "./compile.ts";
export * as amounts from "./cost/amounts.ts";
export { estimateCost } from "./cost/estimate.ts";
export type { Extent } from "./cost/trail.ts";
export { func, method } from "./declare.ts";
export { exert } from "./effort.ts";
export { EvaluationError, noSuchOverload } from "./errors.ts";
export { kubernetesLibraries } from "./libraries/index.ts";
export type { Environment, Overload } from "./overload.ts";
export type { Evaluation, Program } from "./program.ts";
export { parseTimestamp } from "./time/timestamp.ts";
export { toJson } from "./to-json.ts";
export { formatType, types, type CelType } from "./types.ts";
export {
  CelList,
  CelMap,
  Duration,
  fromJson,
  lazyList,
  listOf,
  Opaque,
  Optional,
  typeNameOf,
  Uint,
  type Value,
} from "./values.ts";
