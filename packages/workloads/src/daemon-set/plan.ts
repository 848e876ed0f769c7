import { type DaemonSet, type Pod, scaled } from "@orrery/builtins";
import { counted, isDeleting } from "@orrery/model";
import type { Census, Post } from "../per-node/census.ts";
import { surges, type Tag } from "./assess.ts";

/** The most nodes on which one reconcile creates pods, or deletes them. */
const NODE_BURST = 250;

export interface Plan {
  readonly toDelete: readonly Pod[];
  readonly toFill: readonly Post[];
  readonly because: string;
}

/** Replaces old pods: any that is unavailable at once, as that loses nothing, and others as the allowance permits. */
function rollingStep(set: DaemonSet, census: Census<Tag>): Plan {
  const { maxSurge = 0, maxUnavailable = 0 } = set.spec.updateStrategy.rollingUpdate ?? {};
  const isSurging = surges(set);
  const allowance = scaled(isSurging ? maxSurge : maxUnavailable, census.count("desired"), Math.ceil);
  const used = census.count("busy") + (isSurging ? 0 : census.count("broken"));
  const posts = [...census.tagged("broken", NODE_BURST), ...census.tagged("outdated", allowance - used)].slice(
    0,
    NODE_BURST,
  );
  const because = `rolls out: ${used} of ${allowance} nodes ${isSurging ? "have two pods" : "are unavailable"}`;
  if (isSurging) return { toDelete: [], toFill: posts, because };
  return { toDelete: posts.flatMap(({ pods }) => pods.filter((pod) => !isDeleting(pod))), toFill: [], because };
}

/** First one pod on each node that fits and none elsewhere. Only then does it matter which template a pod has. */
export function planFor(set: DaemonSet, census: Census<Tag>): Plan {
  const toDelete = census.tagged("surplus", NODE_BURST).flatMap(({ surplus = [] }) => surplus);
  const toFill = census.tagged("vacant", NODE_BURST);
  const isInOrder = toDelete.length + toFill.length === 0;
  if (isInOrder && set.spec.updateStrategy.type === "RollingUpdate") return rollingStep(set, census);
  const because = `fits ${counted(census.count("desired"), "node")}: ${census.count("vacant")} without a pod, ${census.count("surplus")} with one that should go`;
  return { toDelete, toFill, because };
}
