// The rules that all kinds share which keep pods running from a selector and a template.
import { validateLabelSelector } from "@orrery/apiserver";
import {
  type FieldErrors,
  forbidden,
  invalid,
  type KubeObject,
  type LabelSelector,
  nonNegative,
  oneOf,
  required,
  selects,
} from "@orrery/model";
import type { PodTemplateSpec } from "../generated/types.ts";
import { specChanged } from "../validation/basics.ts";
import { validateTemplate } from "../validation/pod-spec.ts";
import { nameWarnings, podWarnings } from "../validation/pod-warnings.ts";

interface PodOwnerSpec {
  readonly selector: LabelSelector;
  readonly template: PodTemplateSpec;
}

export const isEmptySelector = (selector: LabelSelector): boolean =>
  !selector.matchLabels && !selector.matchExpressions;

export function* validateTemplateLabels(
  selector: LabelSelector | null | undefined,
  template: PodTemplateSpec,
): FieldErrors {
  const { labels } = template.metadata;
  if (selector && selects(selector, labels)) return;
  yield invalid("spec.template.metadata.labels", labels, "`selector` does not match template `labels`");
}

/** The template is held against the selector only if that is well formed. */
export function validateSelection(selector: LabelSelector | undefined, template: PodTemplateSpec): FieldErrors {
  const faults = [...validateLabelSelector(selector, "spec.selector")];
  return faults.length > 0 ? faults : validateTemplateLabels(selector, template);
}

export function* validateAlwaysRunning({ spec }: PodTemplateSpec, kind: string): FieldErrors {
  yield* oneOf("spec.template.spec.restartPolicy", spec.restartPolicy, ["Always"]);
  if (spec.activeDeadlineSeconds !== undefined) {
    yield forbidden("spec.template.spec.activeDeadlineSeconds", `activeDeadlineSeconds in ${kind} is not Supported`);
  }
}

/** `what` is upstream's word for the kind in its complaint about an empty selector. */
export function* validateSelectorAndTemplate(
  spec: PodOwnerSpec,
  old: PodOwnerSpec | undefined,
  what: string,
  kind: string,
): FieldErrors {
  const { selector, template } = spec;
  if (selector === old?.selector && template === old.template) return;
  const selectorFaults = [...validateLabelSelector(selector, "spec.selector")];
  if (!selector) yield required("spec.selector");
  yield* selectorFaults;
  if (selector && isEmptySelector(selector))
    yield invalid("spec.selector", selector, `empty selector is invalid for ${what}`);
  if (selectorFaults.length > 0) {
    yield invalid("spec.selector", selector, what === "statefulset" ? "" : "invalid label selector");
    return;
  }
  yield* validateTemplateLabels(selector, template);
  yield* validateTemplate(template, "spec.template");
  yield* validateAlwaysRunning(template, kind);
}

const PARTS_OF_REPLICAS = [
  "fullyLabeledReplicas",
  "updatedReplicas",
  "readyReplicas",
  "currentReplicas",
  "availableReplicas",
];

/** A check of a status, given its counts in the order in which upstream looks at them. */
export function statusCounts<Count extends string>(...counts: Count[]) {
  return function* ({
    kind,
    status,
  }: {
    readonly kind: string;
    readonly status: Readonly<Partial<Record<NoInfer<Count>, number>>>;
  }): FieldErrors {
    const values: Readonly<Record<string, number | undefined>> = status;
    const { replicas = 0, readyReplicas = 0, availableReplicas = 0 } = values;
    for (const count of counts) if ((values[count] ?? 0) < 0) yield* nonNegative(`status.${count}`, values[count]);
    for (const count of counts) {
      const value = values[count] ?? 0;
      if (value > replicas && PARTS_OF_REPLICAS.includes(count))
        yield invalid(`status.${count}`, value, "cannot be greater than status.replicas");
    }
    // Upstream words this in another way for a StatefulSet.
    const ready = kind === "StatefulSet" ? "status.readyReplicas" : "readyReplicas";
    if (availableReplicas > readyReplicas)
      yield invalid("status.availableReplicas", availableReplicas, `cannot be greater than ${ready}`);
  };
}

export function* templateWarnings<T extends KubeObject & { readonly spec: { readonly template: PodTemplateSpec } }>(
  object: T,
  old: T | undefined,
): Iterable<string> {
  if (!old) yield* nameWarnings(object);
  if (!old || specChanged(object, old)) yield* podWarnings(object.spec.template, "spec.template.");
}
