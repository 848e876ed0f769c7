// The writes of a Deployment to its ReplicaSets. Each returns the rollout as the write leaves it.
import { Deployment, ReplicaSet, templateHash } from "@orrery/builtins";
import {
  ApiError,
  conditionOf,
  controllerOf,
  controllerReference,
  type Draft,
  equal,
  withMetadata,
} from "@orrery/model";
import type { Naming } from "@orrery/naming";
import { attempt, type Context, type Reconcile } from "@orrery/runtime";
import { isNamespaceGoing } from "../child-factory.ts";
import { nextCollisionCount } from "../collisions.ts";
import { allSets, wanted } from "../rolling-update.ts";
import { replicaSetOfDeployment } from "../sites.ts";
import { currentAnnotations, REVISION, sizeAnnotations } from "./annotations.ts";
import { HASH_LABEL, hasTemplateOf, type Rollout, rolloutOf } from "./rollout.ts";
import { withProgress } from "./status.ts";
import { allowedSize, type Resize } from "./strategies.ts";

const withRevisionOf = (set: ReplicaSet, deployment: Deployment): Deployment =>
  withMetadata(deployment, {
    annotations: { ...deployment.metadata.annotations, [REVISION]: set.metadata.annotations?.[REVISION] ?? "1" },
  });

function recordScaling({ api }: Context, deployment: Deployment, set: ReplicaSet, from: number): Reconcile {
  const message = `Scaled ${from < wanted(set) ? "up" : "down"} replica set ${set.metadata.name} from ${from} to ${wanted(set)}`;
  return api.record(deployment, "Normal", "ScalingReplicaSet", message);
}

export function* resize(rollout: Rollout, resizes: readonly Resize[], context: Context): Reconcile<Rollout> {
  const { deployment } = rollout;
  if (resizes.length === 0) return rollout;
  // One step may resize a ReplicaSet twice, and the second write must build on the first.
  const latest = new Map<ReplicaSet, ReplicaSet>();
  for (const { set: original, replicas, because } of resizes) {
    const set = latest.get(original) ?? original;
    const annotations = { ...set.metadata.annotations, ...sizeAnnotations(deployment) };
    if (replicas === wanted(set) && equal(annotations, set.metadata.annotations)) continue;
    const next = { ...withMetadata(set, { annotations }), spec: { ...set.spec, replicas } };
    latest.set(original, yield* context.api.update(ReplicaSet, next, because));
    if (replicas !== wanted(set)) yield* recordScaling(context, deployment, next, wanted(set));
  }
  const sets = allSets(rollout).map((set) => latest.get(set) ?? set);
  return rolloutOf(deployment, sets);
}

/** Brings the current ReplicaSet's revision, annotations and `minReadySeconds` into line with the Deployment. */
export function* refreshCurrent(rollout: Rollout, context: Context): Reconcile<Rollout> {
  let { deployment, current } = rollout;
  if (!current) return rollout;
  const annotations = currentAnnotations(rollout);
  const { minReadySeconds } = deployment.spec;
  if (!equal(annotations, current.metadata.annotations) || minReadySeconds !== current.spec.minReadySeconds) {
    const next = { ...withMetadata(current, { annotations }), spec: { ...current.spec, minReadySeconds } };
    const because = `has the present template, as revision ${annotations[REVISION]}`;
    current = yield* context.api.update(ReplicaSet, next, because);
  }
  if (!conditionOf(deployment.status, "Progressing")) {
    const message = `Found new replica set "${current.metadata.name}"`;
    deployment = withProgress(deployment, ["True", "FoundNewReplicaSet", message], context.now());
  }
  return { ...rollout, deployment: withRevisionOf(current, deployment), current };
}

/** The name is taken. If not by our own ReplicaSet, which a stale cache may hide, the next hash is to be another. */
function* afterCollision(deployment: Deployment, name: string, naming: Naming, { api }: Context): Reconcile {
  const holder = yield* api.get(ReplicaSet, { namespace: deployment.metadata.namespace, name });
  if (!holder || (controllerOf(holder)?.uid === deployment.metadata.uid && hasTemplateOf(deployment, holder))) return;
  const collisionCount = nextCollisionCount(naming, name, deployment.status.collisionCount);
  const status = { ...deployment.status, collisionCount };
  yield* api.updateStatus(Deployment, deployment, status, `the name ${name} is taken`);
}

function* afterRefusal(deployment: Deployment, refusal: ApiError, naming: Naming, context: Context): Reconcile {
  const { reason, details: { name = "" } = {} } = refusal.status;
  if (reason === "AlreadyExists") return yield* afterCollision(deployment, name, naming, context);
  if (isNamespaceGoing(refusal)) return;
  const message = `Failed to create new replica set "${name}": ${refusal.message}`;
  const { status } = withProgress(deployment, ["False", "ReplicaSetCreateError", message], context.now());
  yield* context.api.updateStatus(Deployment, deployment, status, "its ReplicaSet was refused");
  yield* context.api.record(deployment, "Warning", "ReplicaSetCreateError", message);
}

/** The hash goes into the selector, so that no two ReplicaSets of a Deployment match the same pod. */
function draftOfCurrent(rollout: Rollout, hash: string): Draft<ReplicaSet> {
  const { deployment } = rollout;
  const { template, selector, minReadySeconds } = deployment.spec;
  const labels = { ...template.metadata.labels, [HASH_LABEL]: hash };
  return {
    metadata: {
      namespace: deployment.metadata.namespace,
      labels,
      annotations: { ...currentAnnotations(rollout), ...sizeAnnotations(deployment) },
      ownerReferences: [controllerReference(deployment)],
    },
    spec: {
      replicas: allowedSize(rollout),
      minReadySeconds,
      selector: { ...selector, matchLabels: { ...selector.matchLabels, [HASH_LABEL]: hash } },
      template: { ...template, metadata: { ...template.metadata, labels } },
    },
  };
}

export function* createCurrent(rollout: Rollout, context: Context): Reconcile<Rollout> {
  const { deployment } = rollout;
  const { collisionCount } = deployment.status;
  const hash = templateHash(deployment.spec.template, collisionCount);
  const inputs = { deployment: deployment.metadata.name, hash };
  const naming = context.name(replicaSetOfDeployment, deployment, inputs, collisionCount);
  const because = "no ReplicaSet has the present template";
  const current = yield* attempt(context.api.create(ReplicaSet, draftOfCurrent(rollout, hash), because, naming));
  if (current instanceof ApiError) {
    yield* afterRefusal(deployment, current, naming, context);
    throw current;
  }
  if (wanted(current) > 0) yield* recordScaling(context, deployment, current, 0);
  const message = `Created new replica set "${current.metadata.name}"`;
  const started = withProgress(deployment, ["True", "NewReplicaSetCreated", message], context.now());
  return { ...rollout, deployment: withRevisionOf(current, started), current };
}
