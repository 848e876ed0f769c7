import {
  compareQuantities,
  type FieldErrors,
  forbidden,
  invalid,
  oneOf,
  own,
  pathSegment,
  required,
} from "@orrery/model";
import type { CrossVersionObjectReference, HPAScalingRules, MetricSpec, MetricTarget } from "../generated/types.ts";
import { itemsAt, optionalName, requiredName } from "../validation/basics.ts";

const SOURCES = {
  Object: "object",
  External: "external",
  Pods: "pods",
  Resource: "resource",
  ContainerResource: "containerResource",
} as const;

export function* validateTargetReference({ kind, name }: CrossVersionObjectReference, path: string): FieldErrors {
  yield* requiredName(`${path}.kind`, kind, pathSegment);
  yield* requiredName(`${path}.name`, name, pathSegment);
}

function* validateTarget(target: MetricTarget, path: string): FieldErrors {
  const { type, averageUtilization = 1 } = target;
  if (!type) yield required(`${path}.type`, "must specify a metric target type");
  if (!["Utilization", "Value", "AverageValue"].includes(type))
    yield invalid(`${path}.type`, type, "must be either Utilization, Value, or AverageValue");
  for (const field of ["value", "averageValue"] as const) {
    if (compareQuantities(target[field] ?? "1", "0") <= 0)
      yield invalid(`${path}.${field}`, target[field], "must be positive");
  }
  if (averageUtilization < 1) yield invalid(`${path}.averageUtilization`, averageUtilization, "must be greater than 0");
}

function* validateSource(metric: MetricSpec, field: (typeof SOURCES)[keyof typeof SOURCES], path: string): FieldErrors {
  const source = metric[field];
  if (!source) return;
  if ("describedObject" in source) yield* validateTargetReference(source.describedObject, `${path}.describedObject`);
  if ("metric" in source) {
    if (!source.metric.name) yield required(`${path}.metric.name`, "must specify a metric name");
    yield* optionalName(`${path}.metric.name`, source.metric.name, pathSegment);
  } else if (!source.name) yield required(`${path}.name`, "must specify a resource name");
  if (field === "containerResource" && !metric[field]?.container)
    yield required(`${path}.container`, "must specify a container");
  yield* validateTarget(source.target, `${path}.target`);

  const { value, averageValue, averageUtilization } = source.target;
  const lacking = (why: string) => required(`${path}.target.averageValue`, why);
  if (field === "pods") {
    if (!averageValue) yield lacking("must specify a positive target averageValue");
  } else if (field === "object") {
    if (!value && !averageValue) yield lacking("must set either a target value or averageValue");
  } else if (field === "external") {
    if (!value && !averageValue) yield lacking("must set either a target value for metric or a per-pod target");
  } else if (averageUtilization === undefined && !averageValue) {
    yield required(`${path}.target.averageUtilization`, "must set either a target raw value or a target utilization");
  } else if (averageUtilization !== undefined && averageValue) {
    yield forbidden(`${path}.target.averageValue`, "may not set both a target raw value and a target utilization");
  }
}

export function* validateMetric(metric: MetricSpec, path: string): FieldErrors {
  if (!metric.type) yield required(`${path}.type`, "must specify a metric source type");
  yield* oneOf(`${path}.type`, metric.type, Object.keys(SOURCES).toSorted());
  const given = Object.values(SOURCES).filter((field) => metric[field]);
  const wanted = own(SOURCES, metric.type);
  if (given[0]) yield* validateSource(metric, given[0], `${path}.${given[0]}`);
  if (wanted && !metric[wanted])
    yield required(`${path}.${wanted}`, "must populate information for the given metric source");
  for (const field of given.length > 1 ? given : []) {
    if (field !== wanted) yield forbidden(`${path}.${field}`, "must populate the given metric source only");
  }
}

export function* validateScalingRules(rules: HPAScalingRules, path: string): FieldErrors {
  const { stabilizationWindowSeconds: window = 0, selectPolicy, policies } = rules;
  if (window < 0) yield invalid(`${path}.stabilizationWindowSeconds`, window, "must be greater than or equal to zero");
  if (window > 3600) yield invalid(`${path}.stabilizationWindowSeconds`, window, "must be less than or equal to 3600");
  yield* oneOf(`${path}.selectPolicy`, selectPolicy, ["Disabled", "Max", "Min"]);
  if (policies?.length === 0) yield required(`${path}.policies`, "must specify at least one Policy");
  for (const [{ type, value, periodSeconds }, at] of itemsAt(`${path}.policies`, policies)) {
    yield* oneOf(`${at}.type`, type, ["Percent", "Pods"]);
    if (value <= 0) yield invalid(`${at}.value`, value, "must be greater than zero");
    if (periodSeconds <= 0) yield invalid(`${at}.periodSeconds`, periodSeconds, "must be greater than zero");
    if (periodSeconds > 1800) yield invalid(`${at}.periodSeconds`, periodSeconds, "must be less than or equal to 1800");
  }
}
