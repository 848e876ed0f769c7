import type { Container, ContainerStatus, Pod, PodStatus } from "@orrery/builtins";
import { SECOND } from "@orrery/model";
import { isOver, isSidecar, withConditions } from "./conditions.ts";
import { killed, nextState, type Run, waitingStatus } from "./container.ts";
import { behaviourOf, type PodRule } from "./rules.ts";
import type { Stopwatch } from "./stopwatch.ts";

export interface Progress {
  readonly status: PodStatus;
  /** When something next happens in the pod, or Infinity. */
  readonly next: number;
}

const exitCodeOf = ({ state }: ContainerStatus): number | undefined => state.terminated?.exitCode;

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
  return withConditions(pod, status, watch.now);
}

/** Addresses need only differ from pod to pod, as resource versions do. */
function addressOf({ metadata }: Pod): string {
  const number = Number(metadata.resourceVersion);
  return `10.${128 + ((number >> 16) & 127)}.${(number >> 8) & 255}.${number & 255}`;
}

function runOf(pod: Pod, container: Container, isInit: boolean, since: number, rules: readonly PodRule[]): Run {
  const inherited = isInit && pod.spec.restartPolicy === "Always" ? "OnFailure" : pod.spec.restartPolicy;
  const restartPolicy = container.restartPolicy ?? inherited;
  const role = restartPolicy === "Always" ? "server" : isInit ? "init" : "task";
  return { pod, container, restartPolicy, since, behaviour: behaviourOf(rules, container.image, role) };
}

/** When an init container let the next one start, or Infinity: a sidecar by starting, any other by succeeding. */
function throughAt(
  container: Container,
  { name, state: { running, terminated } }: ContainerStatus,
  watch: Stopwatch,
): number {
  if (isSidecar(container)) return running ? watch.read(`${name} starts`, running.startedAt) : Infinity;
  return terminated?.exitCode === 0 ? watch.read(`${name} exits`, terminated.finishedAt) : Infinity;
}

/** What the pod's status is now, by the rules for its images. It is the very same status if nothing was due. */
export function progressOf(pod: Pod, rules: readonly PodRule[], watch: Stopwatch): Progress {
  const { spec, status: before } = pod;
  const startTime = before.startTime ?? watch.stamp("start");
  /** When the next container could start: Infinity while an init container holds it up. */
  let since = watch.read("start", startTime);
  let next = since + (spec.activeDeadlineSeconds ?? Infinity) * SECOND;
  if (next <= watch.now) {
    const message = "Pod was active on the node longer than the specified deadline";
    return { status: stopped(pod, watch, { reason: "DeadlineExceeded", message }), next: Infinity };
  }

  let hasChanged = false;
  function advance(container: Container, isInit: boolean): ContainerStatus {
    const old = (isInit ? before.initContainerStatuses : before.containerStatuses)?.find(
      ({ name }) => name === container.name,
    );
    const initial = old ?? waitingStatus(container, spec.initContainers ? "PodInitializing" : "ContainerCreating");
    const { status, next: due } = catchUp(initial, runOf(pod, container, isInit, since, rules), watch);
    next = Math.min(next, due);
    hasChanged ||= status !== old;
    if (!isInit) return status;
    since = Math.max(since, throughAt(container, status, watch));
    return isSidecar(container) ? status : { ...status, ready: exitCodeOf(status) === 0 };
  }
  const inits = spec.initContainers?.map((container) => advance(container, true)) ?? [];
  const containerStatuses = spec.containers.map((container) => advance(container, false));
  // A status that someone else wrote stands for as long as no container has news.
  if (!hasChanged && !spec.readinessGates) return { status: before, next };

  const phase = phaseOf(inits, containerStatuses);
  const podIP = before.podIP ?? addressOf(pod);
  const podIPs = before.podIPs ?? [{ ip: podIP }];
  const status = { ...before, phase, podIP, podIPs, startTime, initContainerStatuses: inits, containerStatuses };
  const current = withConditions(pod, status, watch.now);
  if (!isOver(phase)) return { status: current, next };
  // Sidecars are stopped once the other containers have ended.
  return { status: { ...current, initContainerStatuses: inits.map((each) => killed(each, watch, 0)) }, next: Infinity };
}
