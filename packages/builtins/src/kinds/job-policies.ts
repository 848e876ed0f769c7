import {
  duplicate,
  type FieldError,
  type FieldErrors,
  invalid,
  nonNegative,
  oneOf,
  qualifiedName,
  required,
} from "@orrery/model";
import type {
  JobSpec,
  PodFailurePolicyOnExitCodesRequirement,
  PodFailurePolicyRule,
  PodSpec,
  SuccessPolicy,
} from "../generated/types.ts";
import { invalidWhole, isRepeat, itemsAt, validateName } from "../validation/basics.ts";
import { countIndexes } from "./job-indexes.ts";

const ACTIONS = ["Count", "FailIndex", "FailJob", "Ignore"];

function validateChoice(path: string, value: string, choices: readonly string[]): FieldError[] {
  const listed = choices.map((choice) => `"${choice}"`).join(" ");
  return value ? oneOf(path, value, choices) : [required(path, `valid values: [${listed}]`)];
}

function* validateExitCodes(codes: PodFailurePolicyOnExitCodesRequirement, path: string, pod: PodSpec): FieldErrors {
  const { containerName, operator, values } = codes;
  yield* validateChoice(`${path}.operator`, operator, ["In", "NotIn"]);
  const containers = [...(pod.containers ?? []), ...(pod.initContainers ?? [])];
  if (containerName !== undefined && !containers.some(({ name }) => name === containerName)) {
    yield invalid(
      `${path}.containerName`,
      containerName,
      "must be one of the container or initContainer names in the pod template",
    );
  }
  if (!values) yield invalid(`${path}.values`, values, "at least one value is required");
  const seen = new Set<number>();
  for (const [code, at] of itemsAt(`${path}.values`, values)) {
    if (code === 0 && operator === "In") yield invalid(at, code, "must not be 0 for the In operator");
    if (isRepeat(seen, code)) yield duplicate(at, code);
  }
  if (values?.some((code, index) => code < (values[index - 1] ?? code)))
    yield invalid(`${path}.values`, values, "must be ordered");
}

export function* validateFailureRule(rule: PodFailurePolicyRule, path: string, spec: JobSpec): FieldErrors {
  const { action, onExitCodes, onPodConditions } = rule;
  if (action === "FailIndex" && spec.backoffLimitPerIndex === undefined) {
    yield invalid(`${path}.action`, action, "requires the backoffLimitPerIndex to be set");
  } else yield* validateChoice(`${path}.action`, action, ACTIONS);
  if (onExitCodes) yield* validateExitCodes(onExitCodes, `${path}.onExitCodes`, spec.template.spec);
  for (const [{ type, status }, at] of itemsAt(`${path}.onPodConditions`, onPodConditions)) {
    yield* validateName(`${at}.type`, type, qualifiedName);
    yield* oneOf(`${at}.status`, status, ["False", "True", "Unknown"]);
  }
  if (onExitCodes && onPodConditions)
    yield invalidWhole(path, "specifying both OnExitCodes and OnPodConditions is not supported");
  if (!onExitCodes && !onPodConditions)
    yield invalidWhole(path, "specifying one of OnExitCodes and OnPodConditions is required");
}

export function* validateSuccessPolicy({ rules }: SuccessPolicy, path: string, completions: number): FieldErrors {
  if (!rules)
    yield required(`${path}.rules`, "at least one rules must be specified when the successPolicy is specified");
  for (const [{ succeededIndexes: indexes, succeededCount: count }, at] of itemsAt(`${path}.rules`, rules)) {
    const listed = indexes === undefined ? undefined : countIndexes(indexes, completions);
    if (typeof listed === "string")
      yield invalid(`${at}.succeededIndexes`, indexes, `error parsing succeededIndexes: ${listed}`);
    if (count === undefined) {
      if (listed === undefined)
        yield required(at, "at least one of succeededCount or succeededIndexes must be specified");
      continue;
    }
    const atMost = (limit: number, what: string) =>
      count > limit
        ? [invalid(`${at}.succeededCount`, count, `must be less than or equal to ${limit} (the number of ${what})`)]
        : [];
    yield* nonNegative(`${at}.succeededCount`, count);
    yield* atMost(completions, "specified completions");
    if (listed !== undefined) yield* atMost(Number(listed) || 0, "indexes in the specified succeededIndexes field");
  }
}
