import type { Node } from "@orrery/builtins";
import { conditionOf, isDeleting, isTrue, type KubeObject, SECOND, timestamp } from "@orrery/model";
import type { BootstrapConfig, InfrastructureMachine, Machine, MachineStatus, ObjectRef } from "../../api/index.ts";
import { finding, type Finding, passesGate, whether } from "../../conditions.ts";
import type { Wait } from "./deletion.ts";

const PRESSURES = ["MemoryPressure", "DiskPressure", "PIDPressure"];

/** All that a Machine's status follows from. */
export interface Sighting {
  readonly machine: Machine;
  readonly infrastructure?: InfrastructureMachine;
  readonly config?: BootstrapConfig;
  readonly node?: Node;
  readonly wait?: Wait;
  /** Unknown for a Machine outside a MachineDeployment. A control plane judges its own. */
  readonly isUpToDate?: boolean;
}

function phaseOf(machine: Machine, { initialization, nodeRef }: MachineStatus): MachineStatus["phase"] {
  if (isDeleting(machine)) return "Deleting";
  if (nodeRef && initialization?.infrastructureProvisioned) return "Running";
  if (machine.spec.providerID) return "Provisioned";
  return initialization?.bootstrapDataSecretCreated ? "Provisioning" : "Pending";
}

/** What has once been initialized stays so. */
export function statusOf({ machine, infrastructure, node, wait }: Sighting, now: number): MachineStatus {
  const { spec, metadata, status: before = {} } = machine;
  const status = {
    ...before,
    observedGeneration: metadata.generation,
    ...(spec.bootstrap.dataSecretName !== undefined && {
      initialization: {
        bootstrapDataSecretCreated: true,
        infrastructureProvisioned:
          before.initialization?.infrastructureProvisioned ||
          infrastructure?.status?.initialization?.provisioned ||
          undefined,
      },
    }),
    addresses: infrastructure?.status?.addresses ?? before.addresses,
    ...(node && { nodeRef: { name: node.metadata.name } }),
    ...(wait?.nodeDrainStartTime && { deletion: { nodeDrainStartTime: wait.nodeDrainStartTime } }),
  };
  const phase = phaseOf(machine, status);
  return { ...status, phase, lastUpdated: phase === before.phase ? before.lastUpdated : timestamp(now) };
}

function partFinding(type: string, ref: ObjectRef | undefined, part: KubeObject | undefined, isReady = false): Finding {
  if (!ref) return finding(type, isReady, isReady ? "DataSecretProvided" : "NotReady");
  if (!part) return finding(type, false, "DoesNotExist", `${ref.kind} does not exist`);
  return isReady ? finding(type, true, "Ready") : finding(type, false, "NotReady", `Waiting for ${ref.kind}`);
}

function nodeFindings({ machine, node }: Sighting): [ready: Finding, healthy: Finding] {
  if (node) {
    const isReady = isTrue(node.status, "Ready");
    const isHealthy = isReady && !PRESSURES.some((type) => isTrue(node.status, type));
    return [
      finding("NodeReady", isReady, isReady ? "NodeReady" : "NodeNotReady"),
      finding("NodeHealthy", isHealthy, isHealthy ? "NodeHealthy" : "NodeNotHealthy"),
    ];
  }
  const lost = machine.status?.nodeRef?.name;
  const absence = lost
    ? { status: "False", reason: "NodeDeleted", message: `Node ${lost} has been deleted` }
    : { status: "Unknown", reason: "NodeDoesNotExist", message: "Waiting for a Node with the Machine's providerID" };
  return [
    { type: "NodeReady", ...absence },
    { type: "NodeHealthy", ...absence },
  ];
}

/** The conditions, and when the Machine will have been ready for long enough to be available. */
export function assess(sighting: Sighting, now: number): { findings: Finding[]; availableAt: number } {
  const { machine, infrastructure, config, wait, isUpToDate } = sighting;
  const { bootstrap, infrastructureRef, minReadySeconds = 0, readinessGates = [] } = machine.spec;
  const needs = [
    partFinding("BootstrapConfigReady", bootstrap.configRef, config, bootstrap.dataSecretName !== undefined),
    partFinding(
      "InfrastructureReady",
      infrastructureRef,
      infrastructure,
      infrastructure?.status?.initialization?.provisioned,
    ),
    ...nodeFindings(sighting),
  ];
  const isReady =
    !wait &&
    needs.every(({ status }) => status === "True") &&
    readinessGates.every((gate) => passesGate(machine.status, gate));
  const wasReady = conditionOf(machine.status ?? {}, "Ready");
  const readySince = (wasReady?.status === "True" && wasReady.lastTransitionTime) || timestamp(now);
  const availableAt = isReady ? Date.parse(readySince) + minReadySeconds * SECOND : Infinity;
  const findings = [
    finding(
      "Available",
      availableAt <= now,
      availableAt <= now ? "Available" : isReady ? "WaitingForMinReadySeconds" : "NotReady",
    ),
    whether("Ready", isReady),
    ...(isUpToDate === undefined ? [] : [whether("UpToDate", isUpToDate)]),
    ...needs,
    whether("Paused", false),
    wait ? finding("Deleting", true, wait.reason, wait.message) : whether("Deleting", false),
  ];
  return { findings, availableAt };
}
