import { statusPart } from "@orrery/apiserver";
import { equal, type FieldErrors, invalid, nonNegative, required, unsupported, withMetadata } from "@orrery/model";
import type { DaemonSet, DaemonSetUpdateStrategy } from "../generated/types.ts";
import { atMostAll, isNone, validateIntOrPercent } from "../int-or-percent.ts";
import { immutable, specChanged } from "../validation/basics.ts";
import { goForm } from "../validation/go-form.ts";
import { validateTemplate } from "../validation/pod-spec.ts";
import { podWarnings } from "../validation/pod-warnings.ts";
import type { Behaviour } from "./behaviour.ts";
import { isEmptySelector, statusCounts, validateAlwaysRunning, validateSelection } from "./pod-owners.ts";

export const TEMPLATE_GENERATION = "deprecated.daemonset.template.generation";

function* validateStrategy(strategy: DaemonSetUpdateStrategy): FieldErrors {
  const { type, rollingUpdate } = strategy;
  if (type === "OnDelete") return;
  if (type !== "RollingUpdate") {
    yield unsupported("spec.updateStrategy", goForm(strategy, "apps.v1.DaemonSetUpdateStrategy"), [
      "RollingUpdate",
      "OnDelete",
    ]);
    return;
  }
  const path = "spec.updateStrategy.rollingUpdate";
  const { maxUnavailable, maxSurge } = rollingUpdate ?? {};
  yield* validateIntOrPercent(`${path}.maxUnavailable`, maxUnavailable);
  yield* validateIntOrPercent(`${path}.maxSurge`, maxSurge);
  yield* atMostAll(`${path}.maxUnavailable`, maxUnavailable);
  yield* atMostAll(`${path}.maxSurge`, maxSurge);
  if (isNone(maxUnavailable) && isNone(maxSurge))
    yield required(`${path}.maxUnavailable`, "cannot be 0 when maxSurge is 0");
  if (!isNone(maxUnavailable) && !isNone(maxSurge)) {
    yield invalid(`${path}.maxSurge`, maxSurge, "may not be set when maxUnavailable is non-zero");
  }
}

const generationOf = ({ metadata }: DaemonSet): number => Number(metadata.annotations?.[TEMPLATE_GENERATION]) || 0;

function withGeneration(set: DaemonSet, generation: number): DaemonSet {
  const { annotations } = set.metadata;
  if (annotations?.[TEMPLATE_GENERATION] === String(generation)) return set;
  return withMetadata(set, { annotations: { ...annotations, [TEMPLATE_GENERATION]: String(generation) } });
}

const status = statusPart<DaemonSet>(
  statusCounts(
    "currentNumberScheduled",
    "numberMisscheduled",
    "desiredNumberScheduled",
    "numberReady",
    "observedGeneration",
    "updatedNumberScheduled",
    "numberAvailable",
    "numberUnavailable",
    "collisionCount",
  ),
);

export const daemonSetBehaviour: Behaviour<DaemonSet> = {
  subresources: {
    status: {
      ...status,
      prepare: (set, old, cluster) => withGeneration(status.prepare(set, old, cluster), generationOf(old)),
    },
  },
  raisesGeneration: specChanged,
  warnings: (set, old) => (!old || specChanged(set, old) ? podWarnings(set.spec.template, "spec.template.") : []),

  // Upstream keeps the annotation as a number in the spec, so one that is left out reads as 0.
  implied: (set) => withGeneration(set, generationOf(set)),

  prepare(set, old) {
    const before = generationOf(old ?? set) || 1;
    return withGeneration(set, old && !equal(set.spec.template, old.spec.template) ? before + 1 : before);
  },

  *validate({ spec }, old) {
    const { selector, template } = spec;
    if (old) yield* immutable("spec.selector", selector, old.spec.selector);
    yield* validateSelection(selector, template);
    if (selector && isEmptySelector(selector))
      yield invalid("spec.selector", selector, "empty selector is invalid for daemonset");
    yield* validateTemplate(template, "spec.template");
    yield* validateAlwaysRunning(template, "DaemonSet");
    yield* nonNegative("spec.minReadySeconds", spec.minReadySeconds);
    yield* validateStrategy(spec.updateStrategy);
    yield* nonNegative("spec.revisionHistoryLimit", spec.revisionHistoryLimit);
  },
};
