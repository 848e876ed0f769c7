// The words are those of `kubectl get` wherever that has them.
import {
  type Api,
  CronJob,
  DaemonSet,
  Deployment,
  isReady,
  Job,
  Namespace,
  Node,
  PersistentVolume,
  PersistentVolumeClaim,
  Pod,
  PodDisruptionBudget,
  ReplicaSet,
  ReplicationController,
  StatefulSet,
} from "@orrery/builtins";
import { jobCompletions, jobStatus, nodeStatus, podReadiness, podStatus } from "@orrery/http";
import { conditionOf, isTrue, type Kind, type KubeObject } from "@orrery/model";
import { trailOf } from "@orrery/propagation";
import {
  counted,
  done,
  failing,
  healthy,
  plain,
  progressing,
  type Rule,
  scheduled,
  type Standing,
} from "./standing.ts";

const rule = <T extends KubeObject>({ resource }: Kind<T>, judge: (object: T) => Standing): [string, Rule] => [
  resource,
  (object) => judge(object as T),
];

const CONTAINER_TROUBLE = /BackOff|Err|OOMKilled|ExitCode|Signal/;

function ofPod(pod: Pod): Standing {
  const { phase } = pod.status;
  const status = podStatus(pod);
  if (phase === "Succeeded") return done(status);
  if (phase === "Failed" || CONTAINER_TROUBLE.test(status)) return failing(status);
  if (conditionOf(pod.status, "PodScheduled")?.reason === "Unschedulable") return failing("Unschedulable");
  if (isReady(pod)) return healthy(status);
  return progressing(status === "Running" ? `Running, ${podReadiness(pod)} ready` : status);
}

function ofNode(node: Node): Standing {
  const ready = conditionOf(node.status, "Ready");
  if (!ready) return progressing("starting");
  if (ready.status !== "True") return failing(nodeStatus(node));
  return node.spec.unschedulable ? progressing(nodeStatus(node)) : healthy(nodeStatus(node));
}

/** On a hub, a status is the sum over the members, each of which may run all the replicas. */
function isTemplate(object: KubeObject): boolean {
  const { policy, work } = trailOf(object);
  return policy !== undefined && work === undefined;
}

function ofReplicas(object: ReplicaSet | ReplicationController | Deployment | StatefulSet, updated?: number): Standing {
  const { replicas: existing = 0, readyReplicas: ready = 0, conditions = [] } = object.status;
  const wanted = isTemplate(object) ? Math.max(object.spec.replicas, existing) : object.spec.replicas;
  const standing = counted({ wanted, existing, ready, updated });
  const trouble = conditions.find(
    (condition) => condition.type === "ReplicaFailure" || condition.reason === "ProgressDeadlineExceeded",
  );
  return trouble ? failing(`${ready}/${wanted} ready, ${trouble.reason}`) : standing;
}

const ofRollout = (object: Deployment | StatefulSet): Standing =>
  ofReplicas(object, object.status.updatedReplicas ?? 0);

/** The counts of a status that is behind the spec may look complete, and are not. */
const unlessBehind =
  <T extends KubeObject & { readonly status: { readonly observedGeneration?: number } }>(
    judge: (object: T) => Standing,
  ) =>
  (object: T): Standing => {
    const standing = judge(object);
    const isBehind = (object.status.observedGeneration ?? 0) < (object.metadata.generation ?? 0);
    return isBehind && standing.health === "healthy" ? progressing(standing.status) : standing;
  };

function ofDaemonSet({ status }: DaemonSet): Standing {
  const { desiredNumberScheduled: wanted = 0, currentNumberScheduled: existing = 0, numberReady: ready = 0 } = status;
  if (wanted + existing === 0) return status.observedGeneration ? plain("no node fits") : progressing("new");
  return counted({ wanted, existing, ready, updated: status.updatedNumberScheduled ?? 0 });
}

function ofJob(job: Job): Standing {
  const state = jobStatus(job);
  const status = `${state}, ${jobCompletions(job)}`;
  if (state === "Failed" || state === "FailureTarget") return failing(status);
  if (state === "Suspended") return plain(status);
  return isTrue(job.status, "Complete") ? done(status) : progressing(status);
}

function ofStorage({ status: { phase = "Pending" } }: Api.PersistentVolume | Api.PersistentVolumeClaim): Standing {
  if (phase === "Lost" || phase === "Failed") return failing(phase);
  return phase === "Bound" ? healthy(phase) : plain(phase);
}

export const builtInRules: readonly [string, Rule][] = [
  rule(Pod, ofPod),
  rule(Node, ofNode),
  rule(ReplicaSet, (set) => ofReplicas(set)),
  rule(ReplicationController, (controller) => ofReplicas(controller)),
  rule(Deployment, unlessBehind<Deployment>(ofRollout)),
  rule(StatefulSet, unlessBehind<StatefulSet>(ofRollout)),
  rule(DaemonSet, unlessBehind(ofDaemonSet)),
  rule(Job, ofJob),
  rule(CronJob, ({ spec, status }) => scheduled(spec.suspend === true, status.active?.length ?? 0)),
  rule(PodDisruptionBudget, ({ status }) => plain(`${status.disruptionsAllowed ?? 0} may be disrupted`)),
  rule(PersistentVolume, ofStorage),
  rule(PersistentVolumeClaim, ofStorage),
  rule(Namespace, () => plain()),
];
