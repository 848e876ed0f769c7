import type { KindDefinition } from "@orrery/apiserver";
import { invalid, type KubeObject, pathSegment } from "@orrery/model";
import type { HorizontalPodAutoscaler, MetricSpec } from "../generated/types.ts";
import { requiredName } from "../validation/basics.ts";
import type { Behaviour } from "./behaviour.ts";

export const autoscalerBehaviour: Behaviour<HorizontalPodAutoscaler> = {
  *validate({ spec: { minReplicas = 1, maxReplicas, scaleTargetRef } }) {
    if (minReplicas < 1) yield invalid("spec.minReplicas", minReplicas, "must be greater than or equal to 1");
    if (maxReplicas < 1) yield invalid("spec.maxReplicas", maxReplicas, "must be greater than 0");
    if (maxReplicas < minReplicas)
      yield invalid("spec.maxReplicas", maxReplicas, "must be greater than or equal to `minReplicas`");
    yield* requiredName("spec.scaleTargetRef.kind", scaleTargetRef.kind, pathSegment);
    yield* requiredName("spec.scaleTargetRef.name", scaleTargetRef.name, pathSegment);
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
