import type { Container, ContainerStatus } from "@orrery/builtins";
import { MINUTE, SECOND } from "@orrery/model";
import type { Behaviour } from "./rules.ts";
import type { Stopwatch } from "./stopwatch.ts";

/** The exit code of a process that is stopped with SIGTERM. */
const TERMINATED = 143;

export interface Run {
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
  const terminated = { exitCode, reason: exitCode === 0 ? "Completed" : "Error", startedAt, finishedAt: watch.stamp() };
  return { ...status, state: { terminated }, ready: false, started: false };
}

export const killed = (status: ContainerStatus, watch: Stopwatch, exitCode = TERMINATED): ContainerStatus =>
  status.state.running ? exited(status, exitCode, watch) : status;

/** The first restart is immediate. Then the wait doubles from 10 seconds to 5 minutes, unless the container ran for long. */
function backoffOf({ restartCount }: ContainerStatus, { runFor }: Behaviour): number {
  return restartCount === 0 || runFor >= 10 * MINUTE ? 0 : Math.min(10 * SECOND * 2 ** (restartCount - 1), 5 * MINUTE);
}

/** The container's next state, and when it is due: never, if `at` is Infinity. */
export function nextState(
  status: ContainerStatus,
  run: Run,
  watch: Stopwatch,
): { at: number; status: () => ContainerStatus } {
  const { container, behaviour, restartPolicy, since } = run;
  const { running, terminated } = status.state;
  const last = status.lastState.terminated;
  const started = (restarts: number): ContainerStatus => ({
    ...status,
    state: { running: { startedAt: watch.stamp() } },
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
      at: watch.read(running.startedAt) + behaviour.runFor,
      status: () => exited(status, behaviour.exitCode, watch),
    };
  }
  if (terminated) {
    const restarts = restartPolicy === "Always" || (restartPolicy === "OnFailure" && terminated.exitCode !== 0);
    const backingOff = { ...status, state: { waiting: { reason: "CrashLoopBackOff" } }, lastState: status.state };
    return { at: restarts ? watch.now : Infinity, status: () => backingOff };
  }
  if (last) return { at: watch.read(last.finishedAt) + backoffOf(status, behaviour), status: () => started(1) };
  return { at: since + behaviour.startAfter, status: () => started(0) };
}
