// Whose turn it is in an upgrade: the control plane's first, and then the workers', in the order of their list.
import type { KubeObject } from "@orrery/model";
import { ANNOTATIONS, type WorkerTopology } from "../api/index.ts";
import { isBehind, parseVersion } from "../versions/index.ts";
import type { Blueprint } from "./blueprint.ts";
import type { Current } from "./current.ts";

/** How many minor versions a kubelet may trail the control plane by. */
const MAX_SKEW = 3;

export interface Turn {
  /** The version that the component is to have now. */
  readonly version: string;
  /** One that is `pending` or `deferred` gets no change at all, so that its Machines are replaced only once. */
  readonly state: "settled" | "upgrading" | "pending" | "deferred";
}

export interface Upgrade {
  readonly controlPlane: Turn;
  /** By the name of the entry. */
  readonly workers: ReadonlyMap<string, Turn>;
  /** The versions that the control plane, and the workers, have still to be given. */
  readonly controlPlaneSteps: readonly string[];
  readonly workerSteps: readonly string[];
}

export const isWaiting = ({ state }: Turn): boolean => state === "pending" || state === "deferred";

const minorOf = (version: string): number => Number(parseVersion(version)?.minor);

/** The latest listed version of each minor on the way, and then the target. */
function stepsBetween(from: string, target: string, listed: readonly string[] = []): string[] {
  if (from === target) return [];
  const onTheWay = listed.filter((version) => minorOf(version) > minorOf(from) && minorOf(version) < minorOf(target));
  return [...new Map(onTheWay.map((version) => [minorOf(version), version])).values(), target];
}

/** Workers leave out every step that the allowed skew lets them. */
function workerStepsAmong(steps: readonly string[], oldestMinor: number): string[] {
  const taken: string[] = [];
  let minor = oldestMinor;
  for (const step of steps) {
    if (step !== steps.at(-1) && minorOf(step) - minor < MAX_SKEW) continue;
    taken.push(step);
    minor = minorOf(step);
  }
  return taken;
}

const isAnnotated = ({ metadata }: WorkerTopology, key: string) => metadata?.annotations?.[key] !== undefined;

const isDeferred = (entry: WorkerTopology, upToIt: readonly WorkerTopology[]): boolean =>
  isAnnotated(entry, ANNOTATIONS.deferUpgrade) ||
  upToIt.some((earlier) => isAnnotated(earlier, ANNOTATIONS.holdUpgradeSequence));

const concurrencyOf = ({ metadata }: KubeObject): number =>
  Math.max(Math.trunc(Number(metadata.annotations?.[ANNOTATIONS.upgradeConcurrency])) || 1, 1);

/** It is upgrading until its status reports the version that it was given. Until then, no worker may follow. */
function controlPlaneTurn(
  { controlPlane }: Current,
  version: string,
  next: string | undefined,
  mustWait: boolean,
): Turn {
  const running = controlPlane?.status?.version;
  if (running && isBehind(running, version)) return { version, state: "upgrading" };
  if (next === undefined) return { version, state: "settled" };
  return running && !mustWait ? { version: next, state: "upgrading" } : { version, state: "pending" };
}

export function planUpgrade({ cluster, clusterClass, workers }: Blueprint, current: Current): Upgrade {
  const target = cluster.spec.topology.version;
  const reached = current.controlPlane?.spec.version ?? target;
  const steps = stepsBetween(reached, target, clusterClass.spec.kubernetesVersions);

  const existing = [...current.workers.values()];
  const versions = existing.map(({ deployment }) => deployment.spec.template.spec.version ?? target);
  const workerSteps = workerStepsAmong([reached, ...steps], Math.min(...versions.map(minorOf)));
  const areWorkersDue = workerSteps[0] === reached;
  let rolling = existing.filter(({ isUpgrading }) => isUpgrading).length;

  const mustWait = rolling > 0 || (areWorkersDue && versions.some((version) => version !== reached));
  const controlPlane = controlPlaneTurn(current, reached, steps[0], mustWait);
  const mayFollow = areWorkersDue && controlPlane.state !== "upgrading";

  const entries = workers.map(({ entry }) => entry);
  const turns = entries.map((entry, index): [string, Turn] => {
    const turn = (version: string, state: Turn["state"]): [string, Turn] => [entry.name, { version, state }];
    const worker = current.workers.get(entry.name);
    if (!worker) return turn(target, controlPlane.state === "settled" ? "settled" : "pending");
    const version = worker.deployment.spec.template.spec.version ?? target;
    if (version === target) return turn(version, worker.isUpgrading ? "upgrading" : "settled");
    if (isDeferred(entry, entries.slice(0, index + 1))) return turn(version, "deferred");
    if (!mayFollow || version === reached || rolling >= concurrencyOf(cluster)) return turn(version, "pending");
    if (!worker.isUpgrading) rolling++;
    return turn(reached, "upgrading");
  });
  return { controlPlane, workers: new Map(turns), controlPlaneSteps: steps, workerSteps };
}
