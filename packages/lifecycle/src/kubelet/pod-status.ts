import type { Container, ContainerStatus, Pod, PodCondition, PodStatus } from "@orrery/builtins";
import { conditionStatus, isTrue, SECOND, withCondition } from "@orrery/model";
import { killed, nextState, type Run, waitingStatus } from "./container.ts";
import { behaviourOf, type PodRule } from "./rules.ts";
import type { Stopwatch } from "./stopwatch.ts";

export interface Progress {
  readonly status: PodStatus;
  /** When something next happens in the pod, or Infinity. */
  readonly next: number;
}

const exitCodeOf = ({ state }: ContainerStatus): number | undefined => state.terminated?.exitCode;
const isSidecar = (container: Container): boolean => container.restartPolicy === "Always";

/**
 * Takes a container through the changes that are due. It stops short of a second start, so that each restart is
 * seen, as it is by a Job that counts them.
 */
function catchUp(before: ContainerStatus, run: Run, watch: Stopwatch): { status: ContainerStatus; next: number } {
  for (let status = before; ;) {
    const change = nextState(status, run, watch);
    if (change.at > watch.now || status.restartCount > before.restartCount) return { status, next: change.at };
    status = change.status();
  }
}

function phaseOf(inits: readonly ContainerStatus[], mains: readonly ContainerStatus[]): string {
  if (inits.some((status) => exitCodeOf(status))) return "Failed";
  if (mains.some(({ state, lastState }) => state.waiting && !lastState.terminated)) return "Pending";
  if (mains.some((status) => exitCodeOf(status) === undefined)) return "Running";
  return mains.every((status) => exitCodeOf(status) === 0) ? "Succeeded" : "Failed";
}

function withConditions(pod: Pod, status: PodStatus, isInitialized: boolean, watch: Stopwatch): PodStatus {
  const { phase, containerStatuses = [] } = status;
  const isOver = phase === "Succeeded" || phase === "Failed";
  const unready = containerStatuses.filter(({ ready }) => !ready).map(({ name }) => name);
  const notReady = isOver
    ? { reason: phase === "Succeeded" ? "PodCompleted" : "PodFailed" }
    : unready.length > 0 && {
        reason: "ContainersNotReady",
        message: `containers with unready status: [${unready.join(" ")}]`,
      };
  const isGated = pod.spec.readinessGates?.some(({ conditionType }) => !isTrue(status, conditionType));
  const faults: [type: string, fault: Partial<PodCondition> | false | undefined][] = [
    ["PodReadyToStartContainers", isOver && {}],
    ["Initialized", !isInitialized && { reason: "ContainersNotInitialized" }],
    ["Ready", notReady || (isGated && { reason: "ReadinessGatesNotReady" })],
    ["ContainersReady", notReady],
  ];
  const lastTransitionTime = watch.stamp();
  const scheduled = { type: "PodScheduled", status: "True", lastTransitionTime };
  const conditions = faults.reduce(
    (all, [type, fault]) => withCondition(all, { type, status: conditionStatus(!fault), lastTransitionTime, ...fault }),
    isTrue(status, "PodScheduled")
      ? (status.conditions ?? [])
      : withCondition<PodCondition>(status.conditions, scheduled),
  );
  return { ...status, conditions };
}

/** The status of a pod whose containers are stopped from outside. */
export function stopped(pod: Pod, watch: Stopwatch, why: Pick<PodStatus, "reason" | "message"> = {}): PodStatus {
  const { containerStatuses, initContainerStatuses } = pod.status;
  const status = {
    ...pod.status,
    ...why,
    phase: "Failed",
    containerStatuses: containerStatuses?.map((each) => killed(each, watch)),
    initContainerStatuses: initContainerStatuses?.map((each) => killed(each, watch)),
  };
  return withConditions(pod, status, isTrue(pod.status, "Initialized"), watch);
}

/** Addresses need only differ from pod to pod, as resource versions do. */
function addressOf({ metadata }: Pod): string {
  const number = Number(metadata.resourceVersion);
  return `10.${128 + ((number >> 16) & 127)}.${(number >> 8) & 255}.${number & 255}`;
}

/** What the pod's status is now, by the rules for its images. It is the very same status if nothing was due. */
export function progressOf(pod: Pod, rules: readonly PodRule[], watch: Stopwatch): Progress {
  const { spec, status: before } = pod;
  const startTime = before.startTime ?? watch.stamp();
  let next = watch.read(startTime) + (spec.activeDeadlineSeconds ?? Infinity) * SECOND;
  if (next <= watch.now) {
    const message = "Pod was active on the node longer than the specified deadline";
    return { status: stopped(pod, watch, { reason: "DeadlineExceeded", message }), next: Infinity };
  }

  /** When the init containers so far were through, or Infinity while one is still at it. */
  let since = watch.read(startTime);
  let hasChanged = false;
  function advance(
    container: Container,
    known: readonly ContainerStatus[] | undefined,
    isInit: boolean,
  ): ContainerStatus {
    const old = known?.find(({ name }) => name === container.name);
    const restartPolicy =
      container.restartPolicy ?? (isInit && spec.restartPolicy === "Always" ? "OnFailure" : spec.restartPolicy);
    const behaviour = behaviourOf(
      rules,
      container.image,
      restartPolicy === "Always" ? "server" : isInit ? "init" : "task",
    );
    const initial = old ?? waitingStatus(container, spec.initContainers ? "PodInitializing" : "ContainerCreating");
    const { status, next: due } = catchUp(initial, { container, behaviour, restartPolicy, since }, watch);
    next = Math.min(next, due);
    hasChanged ||= status !== old;
    if (!isInit) return status;
    const { running, terminated } = status.state;
    const through = isSidecar(container) ? running?.startedAt : terminated?.exitCode === 0 && terminated.finishedAt;
    since = through ? Math.max(since, watch.read(through)) : Infinity;
    return terminated?.exitCode === 0 && !status.ready ? { ...status, ready: true } : status;
  }
  const inits = spec.initContainers?.map((container) => advance(container, before.initContainerStatuses, true)) ?? [];
  const isInitialized = since < Infinity || isTrue(before, "Initialized");
  const containerStatuses = spec.containers.map((container) => advance(container, before.containerStatuses, false));
  // A status that someone else wrote stands for as long as no container has news.
  if (!hasChanged && !spec.readinessGates) return { status: before, next };

  const phase = phaseOf(inits, containerStatuses);
  const isOver = phase === "Succeeded" || phase === "Failed";
  const initContainerStatuses = isOver ? inits.map((each) => killed(each, watch, 0)) : inits;
  const status = {
    ...before,
    phase,
    podIP: before.podIP ?? addressOf(pod),
    startTime,
    initContainerStatuses,
    containerStatuses,
  };
  return { status: withConditions(pod, status, isInitialized, watch), next: isOver ? Infinity : next };
}
