// What an update may change in the spec of a pod.
import { equal, type FieldErrors, forbidden, inRange, invalid, selects } from "@orrery/model";
import type { Affinity, Container, NodeSelectorTerm, PodSpec } from "../generated/types.ts";
import { itemsAt } from "../validation/basics.ts";
import { goForm } from "../validation/go-form.ts";
import { REQUIRED, validateTolerations } from "../validation/placement.ts";

const MUTABLE_FIELDS = [
  "`spec.containers[*].image`",
  "`spec.initContainers[*].image`",
  "`spec.activeDeadlineSeconds`",
  "`spec.tolerations` (only additions to existing tolerations)",
  "`spec.terminationGracePeriodSeconds` (allow it to be set to 1 if it was previously negative)",
].join(",");

function withNodeAffinityOf(old: PodSpec, { affinity }: PodSpec): Affinity | undefined {
  const restored = { ...affinity, nodeAffinity: old.affinity?.nodeAffinity };
  return !old.affinity && equal(restored, {}) ? undefined : restored;
}

/** The spec with every field that may change put back as it was. */
function withoutAllowedChanges(spec: PodSpec, old: PodSpec): PodSpec {
  const withOldImages = (containers: readonly Container[], before: readonly Container[] | undefined) =>
    containers.map((container, index) => ({ ...container, image: before?.[index]?.image ?? "" }));
  return {
    ...spec,
    containers: withOldImages(spec.containers, old.containers),
    initContainers: spec.initContainers && withOldImages(spec.initContainers, old.initContainers),
    activeDeadlineSeconds: old.activeDeadlineSeconds,
    tolerations: old.tolerations,
    schedulingGates: old.schedulingGates,
    // Until its gates are lifted, a pod may still be steered.
    ...(old.schedulingGates && { nodeSelector: old.nodeSelector, affinity: withNodeAffinityOf(old, spec) }),
  };
}

/** While a pod is gated, the nodes that it may run on can be narrowed, and never widened. */
function* validateNarrowing(spec: PodSpec, old: PodSpec): FieldErrors {
  const onlyAdditions = "are allowed (no mutations or deletions)";
  if (!selects({ matchLabels: old.nodeSelector }, spec.nodeSelector)) {
    yield invalid("spec.nodeSelector", spec.nodeSelector, `only additions to spec.nodeSelector ${onlyAdditions}`);
  }
  const [terms, oldTerms] = [spec, old].map(({ affinity }) => affinity?.nodeAffinity?.[REQUIRED]?.nodeSelectorTerms);
  if (!oldTerms) return;
  const path = `spec.affinity.nodeAffinity.${REQUIRED}.nodeSelectorTerms`;
  if (terms?.length !== oldTerms.length) {
    yield invalid(
      path,
      goForm(terms, "[]core.v1.NodeSelectorTerm"),
      "no additions/deletions to non-empty NodeSelectorTerms list are allowed",
    );
    return;
  }
  for (const [index, term] of terms.entries()) {
    const isKept = (list: keyof NodeSelectorTerm) =>
      (oldTerms[index]?.[list] ?? []).every((before, place) => equal(before, term[list]?.[place]));
    if (isKept("matchExpressions") && isKept("matchFields")) continue;
    yield invalid(`${path}[${index}]`, goForm(term, "core.v1.NodeSelectorTerm"), `only additions ${onlyAdditions}`);
  }
}

export function* validateSpecChange(spec: PodSpec, old: PodSpec): FieldErrors {
  for (const list of ["containers", "initContainers"] as const) {
    if (spec[list]?.length === old[list]?.length) continue;
    yield forbidden(`spec.${list}`, "pod updates may not add or remove containers");
    return;
  }
  const [deadline, oldDeadline] = [spec.activeDeadlineSeconds, old.activeDeadlineSeconds];
  if (deadline !== undefined && deadline < 0) {
    yield* inRange("spec.activeDeadlineSeconds", deadline, 0, 2 ** 31 - 1);
    return;
  }
  if (oldDeadline !== undefined && (deadline === undefined || deadline > oldDeadline)) {
    const why = deadline
      ? "must be less than or equal to previous value"
      : "must not update from a positive integer to nil value";
    yield invalid("spec.activeDeadlineSeconds", deadline, why);
    if (deadline) return;
  }
  const isKept = (before: object) =>
    spec.tolerations?.some((after) => equal({ ...after, tolerationSeconds: 0 }, { ...before, tolerationSeconds: 0 }));
  if (old.tolerations?.some((before) => !isKept(before))) {
    yield forbidden("spec.tolerations", "existing toleration can not be modified except its tolerationSeconds");
  } else yield* validateTolerations(spec.tolerations, "spec.tolerations");
  for (const [{ name }, at] of itemsAt("spec.schedulingGates", spec.schedulingGates)) {
    if (old.schedulingGates?.some((gate) => gate.name === name)) continue;
    yield forbidden(`${at}.name`, `only deletion is allowed, but found new scheduling gate '${name}'`);
  }
  if (old.schedulingGates) yield* validateNarrowing(spec, old);
  const rest = withoutAllowedChanges(spec, old);
  const changed = Object.keys({ ...rest, ...old }).filter(
    (key) => !equal(rest[key as keyof PodSpec], old[key as keyof PodSpec]),
  );
  if (changed.length > 0) {
    const diff = changed.map((key) => `spec.${key} differs`).join("\n");
    yield forbidden("spec", `pod updates may not change fields other than ${MUTABLE_FIELDS}\n${diff}`);
  }
}
