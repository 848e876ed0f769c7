import { isDeleting, isTrue, type KubeObject } from "@orrery/model";
import type { Cluster, ClusterStatus, Machine, Observed } from "../api/index.ts";
import { type Finding, finding, passesGate, whether } from "../conditions.ts";
import { isPaused } from "../pausing.ts";
import { stageOf } from "./deletion.ts";
import type { Family } from "./family.ts";

type Reporting = KubeObject & { readonly status?: Observed };

const listOf = (lines: readonly string[]): string => lines.map((line) => `* ${line}`).join("\n");

const named = (objects: readonly KubeObject[]): string =>
  listOf([
    ...objects.slice(0, 3).map(({ kind, metadata }) => `${kind} ${metadata.name}`),
    ...(objects.length > 3 ? [`And ${objects.length - 3} more`] : []),
  ]);

/** A condition whose reason is another word than its type, or that word with `Not` in front. */
const verdict = (type: string, holds: boolean, word: string, message = ""): Finding => ({
  ...whether(word, holds, message),
  type,
});

/** True if each of the objects has the condition `word`. */
function ofAll(type: string, objects: readonly Reporting[], word: string, reasonIfNone: string): Finding {
  if (objects.length === 0) return finding(type, true, reasonIfNone);
  const lacking = objects.filter(({ status = {} }) => !isTrue(status, word));
  return verdict(type, lacking.length === 0, word, named(lacking));
}

/** True if any of the objects has this condition. */
function ofAny(type: string, objects: readonly Reporting[]): Finding {
  const having = objects.filter(({ status = {} }) => isTrue(status, type));
  return whether(type, having.length > 0, named(having));
}

const ofMachines = (role: string, machines: readonly Machine[]): Finding[] =>
  ["Ready", "UpToDate"].map((word) => ofAll(`${role}Machines${word}`, machines, word, "NoReplicas"));

function deleting(cluster: Cluster, family: Family): Finding {
  if (!isDeleting(cluster)) return whether("Deleting", false);
  const { reason = "DeletionCompleted", left = [] } = stageOf(family) ?? {};
  return finding("Deleting", true, reason, named(left));
}

/** All of a Cluster's conditions but `TopologyReconciled`, which the topology controller keeps. */
export function conditionsOf(
  cluster: Cluster,
  family: Family,
  initialization: ClusterStatus["initialization"],
): Finding[] {
  const { infrastructure, controlPlane, controlPlaneMachines, deployments, workers } = family;
  const { infrastructureRef, controlPlaneRef, availabilityGates = [] } = cluster.spec;
  const { infrastructureProvisioned = false, controlPlaneInitialized = false } = initialization ?? {};
  const orMissing = (condition: Finding, ref: { kind: string } | undefined, object: unknown): Finding =>
    ref && !object
      ? { ...condition, status: "False", reason: "DoesNotExist", message: `${ref.kind} does not exist` }
      : condition;
  const isServing = controlPlaneRef
    ? isTrue(controlPlane?.status ?? {}, "Available")
    : controlPlaneMachines.some(({ status = {} }) => isTrue(status, "Ready"));

  const vital = [
    finding(
      "RemoteConnectionProbe",
      controlPlaneInitialized,
      controlPlaneInitialized ? "ProbeSucceeded" : "ProbeFailed",
    ),
    orMissing(verdict("InfrastructureReady", infrastructureProvisioned, "Ready"), infrastructureRef, infrastructure),
    orMissing(verdict("ControlPlaneAvailable", isServing, "Available"), controlPlaneRef, controlPlane),
    ofAll("WorkersAvailable", deployments, "Available", "NoWorkers"),
  ];
  const gates = availabilityGates.filter((gate) => !passesGate(cluster.status, gate));
  const faults = [
    ...(isDeleting(cluster) ? ["Deleting"] : []),
    ...vital.filter(({ status }) => status !== "True").map(({ type, reason }) => `${type}: ${reason}`),
    ...gates.map(({ conditionType }) => conditionType),
  ];
  const owners = [...(controlPlane ? [controlPlane] : []), ...deployments];
  return [
    whether("Available", faults.length === 0, listOf(faults)),
    ...vital,
    verdict("ControlPlaneInitialized", controlPlaneInitialized, "Initialized"),
    ...["RollingOut", "Remediating", "ScalingDown", "ScalingUp"].map((type) => ofAny(type, owners)),
    ...ofMachines("ControlPlane", controlPlaneMachines),
    ...ofMachines("Worker", workers),
    whether("Paused", isPaused(cluster)),
    deleting(cluster, family),
  ];
}
