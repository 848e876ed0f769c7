// The READY, STATUS and RESTARTS of a pod, which no field holds: they are read from its containers' states.
import { type Api, type ContainerStatus, isFinished, isReady, type Pod } from "@orrery/builtins";
import { conditionOf, isDeleting, isTrue, since } from "@orrery/model";

const sidecarsOf = ({ spec }: Pod) => spec.initContainers?.filter((it) => it.restartPolicy === "Always") ?? [];

const isSidecar = (pod: Pod, { name }: ContainerStatus): boolean => sidecarsOf(pod).some((it) => it.name === name);

const hasSucceeded = ({ state }: ContainerStatus): boolean => state.terminated?.exitCode === 0;

const isServing = ({ ready, state }: ContainerStatus): boolean => ready && state.running !== undefined;

const endingOf = ({ reason, signal, exitCode }: Api.ContainerStateTerminated): string =>
  reason || (signal ? `Signal:${signal}` : `ExitCode:${exitCode}`);

const reasonOf = ({ state: { waiting, terminated } }: ContainerStatus): string | undefined =>
  waiting?.reason || (terminated && endingOf(terminated));

/** Init containers start in order, so nothing after the first that holds the pod up is looked at. */
function progressOf(pod: Pod) {
  const inits = pod.status.initContainerStatuses ?? [];
  const blocker = inits.find((init) => !hasSucceeded(init) && !(isSidecar(pod, init) && init.started));
  const passed = blocker ? inits.slice(0, inits.indexOf(blocker)) : inits;
  const isInitialized = !blocker || isTrue(pod.status, "Initialized");
  return { passed, blocker, isInitialized, containers: (isInitialized && pod.status.containerStatuses) || [] };
}

function initStatus(pod: Pod): string | undefined {
  const { passed, blocker } = progressOf(pod);
  if (!blocker) return undefined;
  const { terminated, waiting } = blocker.state;
  if (terminated) return `Init:${endingOf(terminated)}`;
  if (waiting?.reason && waiting.reason !== "PodInitializing") return `Init:${waiting.reason}`;
  return `Init:${passed.length}/${pod.spec.initContainers?.length ?? 0}`;
}

function phaseStatus({ status }: Pod): string {
  const isGated = conditionOf(status, "PodScheduled")?.reason === "SchedulingGated";
  return isGated ? "SchedulingGated" : status.reason || (status.phase ?? "");
}

export function podStatus(pod: Pod): string {
  if (isDeleting(pod) && pod.status.reason === "NodeLost") return "Unknown";
  if (isDeleting(pod) && !isFinished(pod)) return "Terminating";

  const { containers } = progressOf(pod);
  const status = containers.map(reasonOf).find(Boolean) ?? initStatus(pod) ?? phaseStatus(pod);
  // One container that has completed does not speak for others that still run.
  if (status === "Completed" && containers.some(isServing)) return isReady(pod) ? "Running" : "NotReady";
  return status;
}

export function podReadiness(pod: Pod): string {
  const { passed, containers } = progressOf(pod);
  const sidecars = passed.filter((init) => init.ready && !hasSucceeded(init));
  const ready = sidecars.length + containers.filter((it) => isServing(it) && !reasonOf(it)).length;
  return `${ready}/${pod.spec.containers.length + sidecarsOf(pod).length}`;
}

/** The restarts of ordinary init containers count only until the pod is initialized. */
export function podRestarts(pod: Pod, now: number): string {
  const { passed, blocker, isInitialized, containers } = progressOf(pod);
  const inits = blocker ? [...passed, blocker] : passed;
  const counted = [...inits.filter((init) => !isInitialized || isSidecar(pod, init)), ...containers];
  const restarts = counted.reduce((sum, { restartCount }) => sum + restartCount, 0);
  const endings = counted.flatMap(({ lastState }) => lastState.terminated?.finishedAt ?? []);
  const latest = endings.toSorted().at(-1);
  return restarts !== 0 && latest ? `${restarts} (${since(latest, now)} ago)` : String(restarts);
}

export function readinessGates({ spec: { readinessGates: gates = [] }, status }: Pod): string | undefined {
  const open = gates.filter(({ conditionType }) => isTrue(status, conditionType));
  return gates.length > 0 ? `${open.length}/${gates.length}` : undefined;
}
