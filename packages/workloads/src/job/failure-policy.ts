import type { Job, Pod, PodFailurePolicyRule } from "@orrery/builtins";
import { keyOfObject } from "@orrery/model";

export interface Ruling {
  /** `FailJob`, `FailIndex`, `Ignore` or `Count`. */
  readonly action: string;
  readonly message: string;
}

/** What about the pod the rule matches, in words. */
function evidence(
  { onExitCodes: codes, onPodConditions: patterns }: PodFailurePolicyRule,
  pod: Pod,
): string | undefined {
  const { containerStatuses = [], initContainerStatuses = [], conditions = [] } = pod.status;
  if (!codes) {
    const found = conditions.find(({ type, status }) =>
      patterns?.some((each) => each.type === type && each.status === status),
    );
    return found && `Pod ${keyOfObject(pod)} has condition ${found.type}`;
  }
  const found = [...containerStatuses, ...initContainerStatuses].find(({ name, state }) => {
    const code = state.terminated?.exitCode;
    return code && (codes.containerName ?? name) === name && codes.values?.includes(code) === (codes.operator === "In");
  });
  return (
    found &&
    `Container ${found.name} for pod ${keyOfObject(pod)} failed with exit code ${found.state.terminated?.exitCode}`
  );
}

/** What the Job's `podFailurePolicy` says about a failed pod. The first rule that matches decides. */
export function rulingOn(pod: Pod, job: Job): Ruling {
  for (const [index, rule] of job.spec.podFailurePolicy?.rules?.entries() ?? []) {
    const found = evidence(rule, pod);
    if (found) return { action: rule.action, message: `${found} matching ${rule.action} rule at index ${index}` };
  }
  return { action: "Count", message: "" };
}

export const countsAsFailure = (pod: Pod, job: Job): boolean => rulingOn(pod, job).action !== "Ignore";
