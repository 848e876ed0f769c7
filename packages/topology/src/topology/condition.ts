// The Cluster's TopologyReconciled condition.
import { compareText, isDeleting } from "@orrery/model";
import type { Cluster } from "../api/index.ts";
import { pausesOf } from "../pausing.ts";
import type { Current } from "./current.ts";
import type { Turn, Upgrade } from "./upgrade.ts";

export interface Verdict {
  readonly reason: string;
  readonly message: string;
}

export const SUCCEEDED: Verdict = { reason: "ReconcileSucceeded", message: "" };

export const CLASS_NOT_RECONCILED: Verdict = {
  reason: "ClusterClassNotReconciled",
  message:
    "ClusterClass not reconciled. If this condition persists please check ClusterClass status. A ClusterClass is reconciled if" +
    ".status.observedGeneration == .metadata.generation is true. If this is not the case either ClusterClass reconciliation failed or the ClusterClass is paused",
};

export const failed = ({ message }: Error): Verdict => ({ reason: "ReconcileFailed", message });

/** Why a Cluster is to be left as it is, if it is. */
export function whyLeftAlone(cluster: Cluster): Verdict | undefined {
  const pauses = pausesOf(cluster, cluster);
  if (pauses.length > 0) return { reason: "Paused", message: pauses.join(", ") };
  return isDeleting(cluster) ? { reason: "Deleting", message: "Cluster is deleting" } : undefined;
}

const NAMES_SHOWN = 3;

function lineAbout(names: readonly string[], text: string): string[] {
  if (names.length === 0) return [];
  const shown = names.toSorted(compareText).slice(0, NAMES_SHOWN).join(", ");
  const more = names.length > NAMES_SHOWN ? `, ... (${names.length - NAMES_SHOWN} more)` : "";
  return [`MachineDeployment${names.length > 1 ? "s" : ""} ${shown}${more} ${text}`];
}

function upgradingTo(version: string, steps: readonly string[]): string {
  const later = steps.filter((step) => step !== version);
  return `upgrading to version ${version}${later.length > 0 ? ` (${later.join(", ")} pending)` : ""}`;
}

const pendingUpgrade = (steps: readonly string[]) => `pending upgrade to version ${steps.join(", ")}`;

/** The verdict on a reconcile that has written all that it could. */
export function progressOf(target: string, current: Current, upgrade: Upgrade): Verdict {
  const { controlPlane, controlPlaneSteps, workerSteps } = upgrade;
  const workers = [...upgrade.workers].map(([entry, { state }]) => {
    const worker = current.workers.get(entry);
    return { entry, name: worker?.deployment.metadata.name, state: worker?.isUpgrading ? "upgrading" : state };
  });
  if ([controlPlane, ...workers].every(({ state }) => state === "settled")) return SUCCEEDED;

  const thatAre = (wanted: Turn["state"]) =>
    workers.flatMap(({ name, state }) => (name && state === wanted ? name : []));
  const [upgrading, pending, deferred] = [thatAre("upgrading"), thatAre("pending"), thatAre("deferred")];
  const unmade = workers.flatMap(({ entry, name, state }) => (!name && state === "pending" ? entry : []));
  const { version, state } = controlPlane;
  const progress = state === "upgrading" ? upgradingTo(version, controlPlaneSteps) : pendingUpgrade(controlPlaneSteps);
  const lines = [
    `Cluster is upgrading to ${target}`,
    ...(state === "settled" ? [] : [`${current.controlPlane?.kind} ${progress}`]),
    ...lineAbout(upgrading, upgradingTo(version, workerSteps)),
    ...lineAbout(pending, pendingUpgrade(workerSteps)),
    ...lineAbout(
      deferred,
      `upgrade to version ${version} deferred using defer-upgrade or hold-upgrade-sequence annotations`,
    ),
    ...lineAbout(unmade, "creation deferred while control plane upgrade is in progress"),
  ];
  const isBlocked = deferred.length > 0 && state !== "upgrading" && upgrading.length + pending.length === 0;
  return {
    reason: isBlocked ? "MachineDeploymentsUpgradeDeferred" : "ClusterUpgrading",
    message: lines.join("\n  * "),
  };
}
