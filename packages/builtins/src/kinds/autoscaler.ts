import { type KindDefinition, statusPart } from "@orrery/apiserver";
import { equal, type FieldErrors, forbidden, groupOf, invalid, type KubeObject, nonNegative } from "@orrery/model";
import type { CrossVersionObjectReference, HorizontalPodAutoscaler, MetricSpec } from "../generated/types.ts";
import { itemsAt } from "../validation/basics.ts";
import { validateMetric, validateScalingRules, validateTargetReference } from "./autoscaler-metrics.ts";
import type { Behaviour } from "./behaviour.ts";

function* validateTargetVersion({ apiVersion = "", kind }: CrossVersionObjectReference): FieldErrors {
  const fault = (why: string) => invalid("spec.scaleTargetRef.apiVersion", apiVersion, why);
  if (apiVersion.split("/").length > 2) yield fault(`unexpected GroupVersion string: ${apiVersion}`);
  else if (kind !== "ReplicationController" && groupOf(apiVersion) === "")
    yield fault("apiVersion must specify API group");
}

export const autoscalerBehaviour: Behaviour<HorizontalPodAutoscaler> = {
  subresources: {
    status: statusPart(({ status }) => [
      ...nonNegative("status.currentReplicas", status.currentReplicas),
      ...nonNegative("status.desiredReplicas", status.desiredReplicas),
    ]),
  },

  *validate({ spec: { minReplicas = 1, maxReplicas, scaleTargetRef, metrics, behavior } }, old) {
    if (minReplicas < 1) yield invalid("spec.minReplicas", minReplicas, "must be greater than or equal to 1");
    if (maxReplicas < 1) yield invalid("spec.maxReplicas", maxReplicas, "must be greater than 0");
    if (maxReplicas < minReplicas)
      yield invalid("spec.maxReplicas", maxReplicas, "must be greater than or equal to `minReplicas`");
    yield* validateTargetReference(scaleTargetRef, "spec.scaleTargetRef");
    if (!equal(scaleTargetRef, old?.spec.scaleTargetRef)) yield* validateTargetVersion(scaleTargetRef);
    for (const [metric, at] of itemsAt("spec.metrics", metrics)) yield* validateMetric(metric, at);
    if (minReplicas === 0 && !metrics?.some(({ type }) => type === "Object" || type === "External")) {
      yield forbidden(
        "spec.metrics",
        "must specify at least one Object or External metric to support scaling to zero replicas",
      );
    }
    for (const direction of ["scaleUp", "scaleDown"] as const)
      yield* validateScalingRules(behavior?.[direction] ?? {}, `spec.behavior.${direction}`);
  },
};

interface FirstVersion extends KubeObject {
  readonly spec: HorizontalPodAutoscaler["spec"] & { readonly targetCPUUtilizationPercentage?: number };
  readonly status: HorizontalPodAutoscaler["status"];
}

const cpuTarget = ({ resource }: MetricSpec): number | undefined =>
  resource?.name === "cpu" ? resource.target.averageUtilization : undefined;

/** `autoscaling/v1` knows one metric. Writing through it keeps the others, which it cannot show. */
export const firstAutoscalerConversion: Omit<NonNullable<KindDefinition<FirstVersion>["storedAs"]>, "kind"> = {
  show(stored: HorizontalPodAutoscaler): FirstVersion {
    const targetCPUUtilizationPercentage = stored.spec.metrics?.map(cpuTarget).find((target) => target !== undefined);
    return { ...stored, spec: { ...stored.spec, targetCPUUtilizationPercentage } };
  },
  store(shown, old: HorizontalPodAutoscaler | undefined): HorizontalPodAutoscaler {
    const averageUtilization = shown.spec.targetCPUUtilizationPercentage;
    const cpu = { type: "Resource", resource: { name: "cpu", target: { type: "Utilization", averageUtilization } } };
    const others = old?.spec.metrics?.filter((metric) => cpuTarget(metric) === undefined) ?? [];
    const metrics = averageUtilization === undefined ? others : [...others, cpu];
    return {
      ...shown,
      spec: { ...shown.spec, metrics, behavior: old?.spec.behavior },
      status: { ...old?.status, ...shown.status },
    };
  },
};
