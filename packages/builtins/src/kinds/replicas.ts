import { statusPart } from "@orrery/apiserver";
import { nonNegative, required } from "@orrery/model";
import type { ReplicaSet, ReplicationController } from "../generated/types.ts";
import { immutable, present, specChanged } from "../validation/basics.ts";
import { validateTemplate } from "../validation/pod-spec.ts";
import type { Behaviour } from "./behaviour.ts";
import {
  statusCounts,
  templateWarnings,
  validateAlwaysRunning,
  validateSelectorAndTemplate,
  validateTemplateLabels,
} from "./pod-owners.ts";
import { scaleView } from "./scale.ts";

const validateStatus = statusCounts(
  "replicas",
  "fullyLabeledReplicas",
  "readyReplicas",
  "availableReplicas",
  "observedGeneration",
);

export const replicaSetBehaviour: Behaviour<ReplicaSet> = {
  subresources: {
    status: statusPart<ReplicaSet>(validateStatus),
    scale: scaleView<ReplicaSet>(({ spec }) => spec.selector),
  },
  raisesGeneration: specChanged,
  warnings: templateWarnings,

  *validate({ spec }, old) {
    yield* nonNegative("spec.replicas", spec.replicas);
    yield* nonNegative("spec.minReadySeconds", spec.minReadySeconds);
    yield* validateSelectorAndTemplate(spec, old?.spec, "deployment", "ReplicaSet");
    if (old) yield* immutable("spec.selector", spec.selector, old.spec.selector);
  },
};

export const replicationControllerBehaviour: Behaviour<ReplicationController> = {
  subresources: {
    status: statusPart<ReplicationController>(validateStatus),
    scale: scaleView<ReplicationController>(({ spec }) => ({ matchLabels: spec.selector })),
  },
  raisesGeneration: specChanged,
  orphansByDefault: true,
  warnings: templateWarnings,
  selectableFields: ({ status }) => ({ "status.replicas": String(status.replicas) }),

  *validate({ spec: { replicas, minReadySeconds, selector, template } }, old) {
    yield* nonNegative("spec.minReadySeconds", minReadySeconds);
    yield* present("spec.selector", selector);
    yield* nonNegative("spec.replicas", replicas);
    if (!template) {
      yield required("spec.template");
      return;
    }
    if (template === old?.spec.template && selector === old.spec.selector) return;
    yield* validateTemplateLabels({ matchLabels: selector }, template);
    yield* validateTemplate(template, "spec.template");
    yield* validateAlwaysRunning(template, "ReplicationController");
  },
};
