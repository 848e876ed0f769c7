import { type Api, scaleKind } from "@orrery/builtins";
import {
  ApiError,
  type FieldErrors,
  goPrint,
  goQuote,
  goTypeOf,
  invalid,
  isRecord,
  type JsonRecord,
  type KubeObject,
  own,
  valueAt,
  withMetadata,
} from "@orrery/model";
import type { ScalePaths } from "../definition.ts";

const MAX_INT32 = 2 ** 31 - 1;
/** Stands for replicas that the object lacks, so that it shows whether a patch has set any. */
const UNSET = -(2 ** 31);

/** `.spec.replicas` as `["spec", "replicas"]`. */
export const stepsOf = (path: string): string[] => path.split(".").slice(1);

function typeFault(path: string, value: unknown, wanted: string): string | undefined {
  if (value === undefined || value === null || goTypeOf(value) === wanted) return undefined;
  return `${path} accessor error: ${goPrint(value)} is of the type ${goTypeOf(value)}, expected ${wanted}`;
}

/** The fault of the value at a path, or of what stands on the way there in place of an object. */
function faultAt(object: KubeObject, path: string, wanted: string): string | undefined {
  const steps = stepsOf(path);
  const blocking = steps.map((_, depth) => valueAt(object, steps.slice(0, depth))).find((value) => !isRecord(value));
  return typeFault(path, blocking, "map[string]interface{}") ?? typeFault(path, valueAt(object, steps), wanted);
}

function* validateReplicas(path: string, object: KubeObject): FieldErrors {
  const replicas = valueAt(object, stepsOf(path));
  const fault = faultAt(object, path, "int64");
  if (fault) yield invalid(path, 0, fault);
  else if (Number(replicas) < 0) yield invalid(path, replicas, "should be a non-negative integer");
  else if (Number(replicas) > MAX_INT32) yield invalid(path, replicas, `should be less than or equal to ${MAX_INT32}`);
}

export const validateScaleSpec = (paths: ScalePaths, object: KubeObject): FieldErrors =>
  validateReplicas(paths.specReplicasPath, object);

export function* validateScaleStatus(paths: ScalePaths, object: KubeObject): FieldErrors {
  yield* validateReplicas(paths.statusReplicasPath, object);
  const { labelSelectorPath: path } = paths;
  const fault = path && faultAt(object, path, "string");
  if (fault) yield invalid(path, "", fault);
}

export function scaleOf(paths: ScalePaths, object: KubeObject, purpose: "read" | "write"): Api.Scale {
  function at<T>(path: string | undefined, type: string): T | undefined {
    const value = path ? valueAt(object, stepsOf(path)) : undefined;
    const fault = path && faultAt(object, path, type);
    if (fault) throw ApiError.unclassified(fault);
    return (value ?? undefined) as T | undefined;
  }
  const replicas = at<number>(paths.specReplicasPath, "int64");
  if (replicas === undefined && purpose === "read")
    throw ApiError.internal(`the spec replicas field ${goQuote(paths.specReplicasPath)} does not exist`);
  const { name, namespace, uid, resourceVersion, creationTimestamp } = object.metadata;
  return {
    apiVersion: scaleKind.apiVersion,
    kind: scaleKind.kind,
    metadata: { name, namespace, uid, resourceVersion, creationTimestamp },
    spec: { replicas: replicas ?? UNSET },
    status: {
      replicas: at<number>(paths.statusReplicasPath, "int64") ?? 0,
      selector: at(paths.labelSelectorPath, "string"),
    },
  };
}

function withValue(record: unknown, [step = "", ...rest]: readonly string[], value: unknown): JsonRecord {
  const fields = isRecord(record) ? record : {};
  return { ...fields, [step]: rest.length > 0 ? withValue(own(fields, step), rest, value) : value };
}

export function withScale({ specReplicasPath: path }: ScalePaths, scale: KubeObject, old?: KubeObject): KubeObject {
  if (!old) throw new Error("a Scale cannot be created");
  const replicas = valueAt(scale, ["spec", "replicas"]) ?? 0;
  if (replicas === UNSET) throw ApiError.badRequest(`the spec replicas field ${goQuote(path)} cannot be empty`);
  const { resourceVersion = old.metadata.resourceVersion } = scale.metadata;
  return withMetadata({ ...old, ...withValue(old, stepsOf(path), replicas) }, { resourceVersion });
}
