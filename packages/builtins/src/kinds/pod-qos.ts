import { compareQuantities } from "@orrery/model";
import type { PodSpec } from "../generated/types.ts";

export function qosClass(spec: PodSpec): string {
  const all = spec.resources
    ? [spec.resources]
    : [...(spec.containers ?? []), ...(spec.initContainers ?? [])].map((each) => each.resources);
  if (all.every(({ requests, limits }) => !requests && !limits)) return "BestEffort";
  const pairs = all.flatMap(({ requests, limits }) =>
    ["cpu", "memory"].map((name) => ({ request: requests?.[name] ?? "0", limit: limits?.[name] ?? "0" })),
  );
  if (pairs.every(({ request, limit }) => request === "0" && limit === "0")) return "BestEffort";
  return pairs.every(({ request, limit }) => limit !== "0" && compareQuantities(request, limit) === 0)
    ? "Guaranteed"
    : "Burstable";
}
