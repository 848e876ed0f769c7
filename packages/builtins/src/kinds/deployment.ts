import { statusPart } from "@orrery/apiserver";
import { equal, type FieldErrors, forbidden, invalid, nonNegative, unsupported } from "@orrery/model";
import type { Deployment, DeploymentStrategy } from "../generated/types.ts";
import { atMostAll, isNone, validateIntOrPercent } from "../int-or-percent.ts";
import { immutable, specChanged } from "../validation/basics.ts";
import { goForm } from "../validation/go-form.ts";
import type { Behaviour } from "./behaviour.ts";
import { statusCounts, templateWarnings, validateSelectorAndTemplate } from "./pod-owners.ts";
import { scaleView } from "./scale.ts";

function* validateStrategy(strategy: DeploymentStrategy): FieldErrors {
  const { type, rollingUpdate } = strategy;
  const path = "spec.strategy.rollingUpdate";
  if (type === "Recreate") {
    if (rollingUpdate) yield forbidden(path, "may not be specified when strategy `type` is 'Recreate'");
  } else if (type === "RollingUpdate") {
    const { maxUnavailable, maxSurge } = rollingUpdate ?? {};
    yield* validateIntOrPercent(`${path}.maxUnavailable`, maxUnavailable);
    yield* validateIntOrPercent(`${path}.maxSurge`, maxSurge);
    if (isNone(maxUnavailable) && isNone(maxSurge)) {
      yield invalid(`${path}.maxUnavailable`, maxUnavailable, "may not be 0 when `maxSurge` is 0");
    }
    yield* atMostAll(`${path}.maxUnavailable`, maxUnavailable);
  } else
    yield unsupported("spec.strategy", goForm(strategy, "apps.v1.DeploymentStrategy"), ["Recreate", "RollingUpdate"]);
}

const status = statusPart<Deployment>(
  statusCounts(
    "observedGeneration",
    "replicas",
    "updatedReplicas",
    "readyReplicas",
    "availableReplicas",
    "unavailableReplicas",
    "collisionCount",
  ),
);

export const deploymentBehaviour: Behaviour<Deployment> = {
  subresources: {
    status: {
      ...status,
      ignores: ["spec", "metadata.labels"],
      prepare(deployment, old, cluster) {
        const { labels } = old.metadata;
        const isRelabelled = deployment.metadata.labels !== labels;
        return status.prepare(
          isRelabelled ? { ...deployment, metadata: { ...deployment.metadata, labels } } : deployment,
          old,
          cluster,
        );
      },
    },
    scale: scaleView<Deployment>(({ spec }) => spec.selector),
  },
  // Annotations count, because the controller copies them to the ReplicaSet.
  raisesGeneration: (deployment, old) =>
    specChanged(deployment, old) || !equal(deployment.metadata.annotations, old.metadata.annotations),
  warnings: templateWarnings,

  *validate({ spec }, old) {
    const { minReadySeconds = 0, progressDeadlineSeconds: deadline } = spec;
    yield* nonNegative("spec.replicas", spec.replicas);
    yield* validateSelectorAndTemplate(spec, old?.spec, "deployment", "ReplicaSet");
    yield* validateStrategy(spec.strategy);
    yield* nonNegative("spec.minReadySeconds", minReadySeconds);
    yield* nonNegative("spec.revisionHistoryLimit", spec.revisionHistoryLimit);
    yield* nonNegative("spec.progressDeadlineSeconds", deadline);
    if (deadline <= minReadySeconds)
      yield invalid("spec.progressDeadlineSeconds", deadline, "must be greater than minReadySeconds");
    if (old) yield* immutable("spec.selector", spec.selector, old.spec.selector);
  },
};
