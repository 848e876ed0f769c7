import { pinnedNames, type PodSpec } from "@orrery/builtins";
import { compareText } from "@orrery/model";
import type { Misfit } from "./fit.ts";
import type { Ledger } from "./ledger.ts";

/** Why a pod fits on no node. */
export interface Refusal {
  /** In the real scheduler's words. */
  readonly message: string;
  /** What the message says, without its counts. */
  readonly reasons: string;
  /** It holds for as long as the ledger has this version. */
  readonly version: number;
}

const NOT_NAMED: Misfit = { reasons: ["node(s) didn't satisfy plugin(s) [NodeAffinity]"], isCrowding: false };

function summary(nodes: number, reasons: readonly string[]): string {
  const counts = [...new Set(reasons)].map((reason) => `${reasons.filter((each) => each === reason).length} ${reason}`);
  return `0/${nodes} nodes are available: ${counts.toSorted(compareText).join(", ")}.`;
}

function explain(misfits: readonly Misfit[], spec: PodSpec): string {
  const nodes = misfits.length;
  if (nodes === 0) return "no nodes available to schedule pods";
  if (pinnedNames(spec)?.length === 0) return `0/${nodes} nodes are available: pod affinity terms conflict. not found`;
  const filters = misfits.flatMap(({ reasons }) => reasons);
  const victims = misfits.map(({ isCrowding }) =>
    isCrowding ? "No preemption victims found for incoming pod" : "Preemption is not helpful for scheduling",
  );
  const preemption =
    spec.preemptionPolicy === "Never" ? "not eligible due to preemptionPolicy=Never." : summary(nodes, victims);
  return `${summary(nodes, filters)} no new claims to deallocate, preemption: ${preemption}`;
}

/** `tried` has a misfit for each node that was looked at, which is all of them unless the pod names some. */
export function refusalOf(tried: readonly Misfit[], spec: PodSpec, { candidates, version }: Ledger): Refusal {
  const misfits = candidates.map((_, index) => tried[index] ?? NOT_NAMED);
  const reasons = [...new Set(misfits.flatMap((misfit) => misfit.reasons))].toSorted(compareText).join();
  return { message: explain(misfits, spec), reasons, version };
}
