import type { Container, ContainerStatus, Pod } from "@orrery/builtins";
import { MINUTE, parseDuration } from "@orrery/model";
import type { Behaviour } from "./rules.ts";
import type { Stopwatch } from "./stopwatch.ts";

/** The exit code of a process that is stopped with SIGTERM. */
const TERMINATED = 143;

/** The wait before each restart, as a kubelet writes it. */
const BACKOFFS = ["0s", "10s", "20s", "40s", "1m20s", "2m40s", "5m0s"];

/** The number of restarts from which the back-off grows no more. */
export const LONGEST_BACKOFF_FROM = BACKOFFS.length - 1;

/** How a kubelet's messages name a pod. */
export const fullName = ({ metadata: { name, namespace, uid } }: Pod): string => `${name}_${namespace}(${uid})`;

export interface Run {
  readonly pod: Pod;
  readonly container: Container;
  readonly behaviour: Behaviour;
  readonly restartPolicy: string;
  /** When the container could first have been started. */
  readonly since: number;
}

export function waitingStatus({ name, image }: Container, reason: string): ContainerStatus {
  return {
    name,
    state: { waiting: { reason } },
    lastState: {},
    ready: false,
    restartCount: 0,
    image,
    imageID: "",
    started: false,
  };
}

function exited(status: ContainerStatus, exitCode: number, watch: Stopwatch): ContainerStatus {
  const { startedAt } = status.state.running ?? {};
  const terminated = {
    exitCode,
    reason: exitCode === 0 ? "Completed" : "Error",
    startedAt,
    finishedAt: watch.stamp(`${status.name} exits`),
  };
  return { ...status, state: { terminated }, ready: false, started: false };
}

export const killed = (status: ContainerStatus, watch: Stopwatch, exitCode = TERMINATED): ContainerStatus =>
  status.state.running ? exited(status, exitCode, watch) : status;

/** A container that runs for ten minutes has its record cleared. */
function backoffOf({ restartCount }: ContainerStatus, { runFor }: Behaviour): string {
  return BACKOFFS[runFor >= 10 * MINUTE ? 0 : Math.min(restartCount, LONGEST_BACKOFF_FROM)] ?? "0s";
}

/** The container's next state, and when it is due: never, if `at` is Infinity. */
export function nextState(
  status: ContainerStatus,
  run: Run,
  watch: Stopwatch,
): { at: number; status: () => ContainerStatus } {
  const { pod, container, behaviour, restartPolicy, since } = run;
  const { running, terminated } = status.state;
  const last = status.lastState.terminated;
  const started = (restarts: number): ContainerStatus => ({
    ...status,
    state: { running: { startedAt: watch.stamp(`${status.name} starts`) } },
    ready: behaviour.ready,
    restartCount: status.restartCount + restarts,
    image: container.image,
    started: true,
  });

  if (running && status.image !== container.image) {
    return { at: watch.now, status: () => ({ ...started(1), lastState: killed(status, watch).state }) };
  }
  if (running) {
    return {
      at: watch.read(`${status.name} starts`, running.startedAt) + behaviour.runFor,
      status: () => exited(status, behaviour.exitCode, watch),
    };
  }
  if (terminated) {
    const restarts = restartPolicy === "Always" || (restartPolicy === "OnFailure" && terminated.exitCode !== 0);
    if (!restarts) return { at: Infinity, status: () => status };
    const wait = backoffOf(status, behaviour);
    const message = `back-off ${wait} restarting failed container=${status.name} pod=${fullName(pod)}`;
    const state = { waiting: { reason: "CrashLoopBackOff", message } };
    return { at: watch.now, status: () => ({ ...status, state, lastState: status.state }) };
  }
  if (last) {
    // A new image is a new container, which need not sit out the old one's back-off.
    const wait = status.image === container.image ? parseDuration(backoffOf(status, behaviour)) : 0;
    return { at: watch.read(`${status.name} exits`, last.finishedAt) + wait, status: () => started(1) };
  }
  return { at: since + behaviour.startAfter, status: () => started(0) };
}
