// The writes of a Deployment to its ReplicaSets. Each returns the rollout as the write leaves it.
import { Deployment, ReplicaSet, templateHash } from "@orrery/builtins";
import { ApiError, conditionOf, controllerOf, controllerReference, equal, withMetadata } from "@orrery/model";
import { attempt, type Context, type Reconcile } from "@orrery/runtime";
import { replicaSetOfDeployment } from "../sites.ts";
import { currentAnnotations, REVISION, sizeAnnotations } from "./annotations.ts";
import { allSets, HASH_LABEL, hasTemplateOf, type Rollout, rolloutOf, wanted } from "./rollout.ts";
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
  let sets = allSets(rollout);
  for (const { set, replicas, because } of resizes) {
    const annotations = { ...set.metadata.annotations, ...sizeAnnotations(deployment) };
    if (replicas === wanted(set) && equal(annotations, set.metadata.annotations)) continue;
    const next = { ...withMetadata(set, { annotations }), spec: { ...set.spec, replicas } };
    const resized = yield* context.api.update(ReplicaSet, next, because);
    if (replicas !== wanted(set)) yield* recordScaling(context, deployment, resized, wanted(set));
    sets = sets.map((each) => (each === set ? resized : each));
  }
  return resizes.length === 0 ? rollout : rolloutOf(deployment, sets);
}

/** Brings the current ReplicaSet's revision, annotations and `minReadySeconds` into line with the Deployment. */
export function* refreshCurrent(rollout: Rollout, context: Context): Reconcile<Rollout> {
  let { deployment, current } = rollout;
  if (!current) return rollout;
  const annotations = currentAnnotations(rollout);
  const { minReadySeconds } = deployment.spec;
  if (!equal(annotations, current.metadata.annotations) || minReadySeconds !== current.spec.minReadySeconds) {
    const next = { ...withMetadata(current, { annotations }), spec: { ...current.spec, minReadySeconds } };
    current = yield* context.api.update(
      ReplicaSet,
      next,
      `has the present template, as revision ${annotations[REVISION]}`,
    );
  }
  if (!conditionOf(deployment.status, "Progressing")) {
    const message = `Found new replica set "${current.metadata.name}"`;
    deployment = withProgress(deployment, ["True", "FoundNewReplicaSet", message], context.now());
  }
  return { ...rollout, deployment: withRevisionOf(current, deployment), current };
}

/** The name is taken. If not by our own ReplicaSet, which a stale cache may hide, the next hash is to be another. */
function* afterCollision(deployment: Deployment, name: string, { api }: Context): Reconcile {
  const holder = yield* api.get(ReplicaSet, { namespace: deployment.metadata.namespace, name });
  if (!holder || (controllerOf(holder)?.uid === deployment.metadata.uid && hasTemplateOf(deployment, holder))) return;
  const collisionCount = (deployment.status.collisionCount ?? 0) + 1;
  yield* api.updateStatus(
    Deployment,
    deployment,
    { ...deployment.status, collisionCount },
    `the name ${name} is taken`,
  );
}

export function* createCurrent(rollout: Rollout, context: Context): Reconcile<Rollout> {
  const { api } = context;
  const { deployment } = rollout;
  const { metadata, spec, status } = deployment;
  const hash = templateHash(spec.template, status.collisionCount);
  const naming = context.name(
    replicaSetOfDeployment,
    deployment,
    { deployment: metadata.name, hash },
    status.collisionCount,
  );
  const labels = { ...spec.template.metadata.labels, [HASH_LABEL]: hash };
  const annotations = { ...currentAnnotations(rollout), ...sizeAnnotations(deployment) };
  const draft = {
    metadata: {
      namespace: metadata.namespace,
      labels,
      annotations,
      ownerReferences: [controllerReference(deployment)],
    },
    spec: {
      replicas: allowedSize(rollout),
      minReadySeconds: spec.minReadySeconds,
      selector: { ...spec.selector, matchLabels: { ...spec.selector.matchLabels, [HASH_LABEL]: hash } },
      template: { ...spec.template, metadata: { ...spec.template.metadata, labels } },
    },
  };
  const current = yield* attempt(api.create(ReplicaSet, draft, "no ReplicaSet has the present template", naming));

  if (current instanceof ApiError) {
    const { reason, details } = current.status;
    const name = details?.name ?? "";
    if (reason === "AlreadyExists") yield* afterCollision(deployment, name, context);
    else if (reason !== "Forbidden") {
      const message = `Failed to create new replica set "${name}": ${current.message}`;
      const failed = withProgress(deployment, ["False", "ReplicaSetCreateError", message], context.now());
      yield* api.update(Deployment, failed, "its ReplicaSet was refused", "status");
      yield* api.record(deployment, "Warning", "ReplicaSetCreateError", message);
    }
    throw current;
  }
  if (wanted(current) > 0) yield* recordScaling(context, deployment, current, 0);
  const message = `Created new replica set "${current.metadata.name}"`;
  const started = withProgress(
    withRevisionOf(current, deployment),
    ["True", "NewReplicaSetCreated", message],
    context.now(),
  );
  return { ...rollout, deployment: started, current };
}
