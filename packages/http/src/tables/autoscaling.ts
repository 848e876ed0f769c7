import type { Api } from "@orrery/builtins";
import { age, framed, integer, name, NONE, table, text, UNKNOWN, UNSET } from "./columns.ts";

const SOURCES = ["external", "pods", "object", "resource", "containerResource"] as const;

/** A quantity that is missing from a metric which has reported. */
const NIL = "<nil>";

const percent = (value: number | undefined): string => (value === undefined ? UNKNOWN : `${value}%`);

/** `current/target` */
function metricText(metric: Api.MetricSpec, status: Api.MetricStatus | undefined): string {
  const source = SOURCES.find((field) => field.toLowerCase() === metric.type.toLowerCase());
  const wanted = source && metric[source];
  if (!wanted) return "<unknown type>";
  const { target } = wanted;
  const current = status?.[source]?.current;
  const ofTarget = (field: "value" | "averageValue") =>
    `${current ? (current[field] ?? NIL) : UNKNOWN}/${target[field] ?? NIL}`;

  if ("name" in wanted) {
    const utilization = `${percent(current?.averageUtilization)}/${percent(target.averageUtilization)}`;
    return `${wanted.name}: ${target.averageValue ? ofTarget("averageValue") : utilization}`;
  }
  if (source === "pods") return ofTarget("averageValue");
  return target.averageValue ? `${current?.averageValue ?? UNKNOWN}/${target.averageValue} (avg)` : ofTarget("value");
}

function targets({ spec: { metrics = [] }, status }: Api.HorizontalPodAutoscaler): string {
  const shown = metrics.slice(0, 2).map((metric, index) => metricText(metric, status.currentMetrics?.[index]));
  return metrics.length > 2 ? `${shown.join(", ")} + ${metrics.length - 2} more...` : shown.join(", ") || NONE;
}

export const autoscalingTables = {
  "HorizontalPodAutoscaler.autoscaling": framed<Api.HorizontalPodAutoscaler>(
    text("Reference", "What it scales.", ({ spec: { scaleTargetRef: it } }) => `${it.kind}/${it.name}`),
    text("Targets", "Each metric's value and its target.", targets),
    text("MinPods", "The fewest replicas allowed.", ({ spec }) => String(spec.minReplicas ?? UNSET)),
    text("MaxPods", "The most replicas allowed.", ({ spec }) => spec.maxReplicas),
    text("Replicas", "The replicas last seen.", ({ status }) => status.currentReplicas ?? 0),
  ),
  "Scale.autoscaling": table<Api.Scale>(
    { ...name, format: "" },
    integer("Desired", "Replicas wanted.", ({ spec }) => spec.replicas ?? 0),
    integer("Available", "Replicas that exist.", ({ status }) => status.replicas),
    age,
  ),
};
