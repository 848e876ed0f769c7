import type { Container, ContainerStatus, Pod, PodCondition, PodStatus } from "@orrery/builtins";
import { isTrue, timestamp, withCondition } from "@orrery/model";

/** Why a condition is false. Undefined if it is true. */
type Fault = Pick<PodCondition, "reason" | "message"> | undefined;

export const isSidecar = (container: Container | undefined): boolean => container?.restartPolicy === "Always";

export const isOver = (phase: string | undefined): boolean => phase === "Succeeded" || phase === "Failed";

const listed = (statuses: readonly ContainerStatus[]): string => `[${statuses.map(({ name }) => name).join(" ")}]`;

function initFault({ spec }: Pod, status: PodStatus): Fault {
  const pending = status.initContainerStatuses?.filter(({ ready, started }, index) =>
    isSidecar(spec.initContainers?.[index]) ? !started : !ready,
  );
  if (!pending?.length || isTrue(status, "Initialized")) return undefined;
  return { reason: "ContainersNotInitialized", message: `containers with incomplete status: ${listed(pending)}` };
}

function containersFault({ spec }: Pod, status: PodStatus): Fault {
  const { phase, initContainerStatuses = [], containerStatuses = [] } = status;
  if (isOver(phase)) return { reason: phase === "Succeeded" ? "PodCompleted" : "PodFailed" };
  const sidecars = initContainerStatuses.filter((_, index) => isSidecar(spec.initContainers?.[index]));
  const unready = [...sidecars, ...containerStatuses].filter(({ ready }) => !ready);
  if (unready.length === 0) return undefined;
  return { reason: "ContainersNotReady", message: `containers with unready status: ${listed(unready)}` };
}

const gatesFault = ({ spec }: Pod, status: PodStatus): Fault =>
  spec.readinessGates?.some(({ conditionType }) => !isTrue(status, conditionType))
    ? { reason: "ReadinessGatesNotReady" }
    : undefined;

const latestMet = new Map<string, PodCondition>();

/** The pods that come up in one second share their conditions, which are then decoded and kept only once. */
function met(type: string, lastTransitionTime: string): PodCondition {
  let condition = latestMet.get(type);
  if (condition?.lastTransitionTime !== lastTransitionTime) {
    latestMet.set(type, (condition = Object.freeze({ type, status: "True", lastTransitionTime })));
  }
  return condition;
}

/** The status with the conditions that follow from the state of its containers. */
export function withConditions(pod: Pod, status: PodStatus, now: number): PodStatus {
  const unready = containersFault(pod, status);
  const faults: [type: string, fault: Fault][] = [
    ["PodReadyToStartContainers", isOver(status.phase) ? {} : undefined],
    ["Initialized", initFault(pod, status)],
    ["Ready", unready ?? gatesFault(pod, status)],
    ["ContainersReady", unready],
  ];
  if (!isTrue(status, "PodScheduled")) faults.push(["PodScheduled", undefined]);
  const lastTransitionTime = timestamp(now);
  const conditions = faults.reduce(
    (all, [type, fault]) =>
      withCondition(
        all,
        fault ? { type, status: "False", lastTransitionTime, ...fault } : met(type, lastTransitionTime),
      ),
    status.conditions ?? [],
  );
  return { ...status, conditions };
}
