import { type ControllerRevision, Pod, StatefulSet, textHash } from "@orrery/builtins";
import { counted, goJson, isDeleting } from "@orrery/model";
import { attempt, checkPodLimit, type Controller, reconcile, type Reconcile, workQueue } from "@orrery/runtime";
import { merge } from "rxjs";
import { nextAvailability } from "../availability.ts";
import type { Attempt } from "../child-factory.ts";
import { BURST, PodFactory, type PodOrder, wholeName } from "../pod-factory.ts";
import { History, patchOf, type Versioning } from "../revisions/history.ts";
import { statefulSetPod, statefulSetRevision } from "../sites.ts";
import { Claims } from "./claims.ts";
import { identityLabels, identityOf, NAME_LABEL, ordinalOf, revisionOf, templateFor } from "./identity.ts";
import { isOrdered, isServing, isWanted, plan, type Roster, updateBoundary } from "./plan.ts";
import { statusOf } from "./status.ts";

interface Tools {
  readonly factory: PodFactory<StatefulSet>;
  readonly history: History<StatefulSet>;
  readonly claims: Claims;
}

const versioning: Versioning<StatefulSet> = {
  owner: StatefulSet,
  site: statefulSetRevision,
  hashLabel: "controller.kubernetes.io/hash",
  hashOf: (set, collisionCount) => textHash(`${goJson(patchOf(set))}${collisionCount}`),
};

function messageOf({ verb, owner, child: pod, refusal }: Attempt): string | undefined {
  if (refusal?.status.reason === "AlreadyExists") return undefined;
  const outcome = refusal ? `failed error: ${refusal.message}` : "successful";
  return `${verb} Pod ${pod} in StatefulSet ${owner.metadata.name} ${outcome}`;
}

/** The order for a pod, or undefined while it must wait for a claim to go. */
function orderFor(set: StatefulSet, ordinal: number, revision: ControllerRevision, tools: Tools): PodOrder | undefined {
  const { factory, claims } = tools;
  const naming = factory.context.name(statefulSetPod, set, { set: set.metadata.name, ordinal });
  const claimNamings = claims.namesFor(set, ordinal);
  const claimNames = new Map([...claimNamings].map(([template, each]) => [template, wholeName(each)]));
  const identity = { ordinal, name: wholeName(naming), claims: claimNames };
  if (claims.areInTheWay(set, identity)) return undefined;
  return {
    template: templateFor(set, identity, revision),
    naming,
    generateName: `${set.metadata.name}-`,
    prepare: () => claims.createMissing(set, identity, claimNamings),
  };
}

/** Puts right what can be put right without replacing the pod. */
function* mend(set: StatefulSet, pod: Pod, ordinal: number, { factory, claims }: Tools): Reconcile {
  const { api } = factory.context;
  const identity = identityOf(set, pod, ordinal);
  if (pod.status.phase === "Pending" && !isDeleting(pod)) yield* claims.createMissing(set, identity);
  const hasNewOwner = yield* claims.applyRetention(set, pod, identity);
  if (!isWanted(set, ordinal) || (isOrdered(set) && !isServing(pod))) return;
  const lacksLabel = pod.metadata.labels?.[NAME_LABEL] !== identity.name;
  if (lacksLabel) yield* api.patchMetadata(Pod, pod, { labels: identityLabels(identity) }, "it lacks its name label");
  if (!lacksLabel && !hasNewOwner) return;
  const message = `update Pod ${identity.name} in StatefulSet ${set.metadata.name} successful`;
  yield* api.record(set, "Normal", "SuccessfulUpdate", message);
}

function* carryOut(roster: Roster, current: ControllerRevision, latest: ControllerRevision, tools: Tools): Reconcile {
  const { set } = roster;
  const boundary = updateBoundary(roster);
  const orders: PodOrder[] = [];
  for (const step of plan(roster)) {
    if (step.verb === "mend") {
      yield* mend(set, step.pod, step.ordinal, tools);
    } else if (step.verb === "delete") {
      const { error } = yield* tools.factory.delete(set, [step.pod], step.because);
      if (error) throw error;
    } else if (orders.length < BURST) {
      const order = orderFor(set, step.ordinal, step.ordinal < boundary ? current : latest, tools);
      if (order) orders.push(order);
    }
  }
  const { error } = yield* tools.factory.create(set, orders, `wants ${set.spec.replicas}, sees ${roster.pods.size}`);
  if (error) throw error;
}

function* report(roster: Roster, { factory: { context } }: Tools): Reconcile {
  const status = statusOf(roster);
  const because = `sees ${counted(status.replicas, "pod")}, ${status.updatedReplicas} up to date, ${status.readyReplicas} ready`;
  yield* context.api.updateStatus(StatefulSet, roster.set, status, because);
}

function* sync(set: StatefulSet, tools: Tools): Reconcile {
  const { factory, history } = tools;
  const now = factory.context.now();
  checkPodLimit(set, "replicas", set.spec.replicas);
  const mayAct = yield* factory.hasCaughtUp(set);
  const members = yield* factory.claim(set, (pod) => ordinalOf(set, pod) !== undefined);
  const pods = new Map(members.map((pod) => [ordinalOf(set, pod) ?? 0, pod]));
  if (isDeleting(set)) {
    const { currentRevision = "", updateRevision = "" } = set.status;
    return yield* report({ set, pods, currentRevision, updateRevision, now }, tools);
  }

  const { latest, old } = yield* history.record(set);
  const current = old.find(({ metadata }) => metadata.name === set.status.currentRevision) ?? latest;
  const roster = { set, pods, currentRevision: current.metadata.name, updateRevision: latest.metadata.name, now };
  const refusal = mayAct ? yield* attempt(carryOut(roster, current, latest, tools)) : undefined;
  yield* report(roster, tools);

  const inUse = new Set([roster.currentRevision, ...members.map(revisionOf)]);
  const unused = old.filter(({ metadata }) => !inUse.has(metadata.name));
  yield* history.truncate(unused, set.spec.revisionHistoryLimit ?? Infinity);
  yield* factory.context.api.wakeAt(nextAvailability(set, members, now));
  if (refusal) throw refusal;
}

export const run: Controller["run"] = (context) => {
  const ownership = { owner: StatefulSet, child: Pod, selectorOf: (set: StatefulSet) => set.spec.selector };
  const factory = new PodFactory(context, ownership, messageOf);
  const [history, claims] = [new History(context, versioning), new Claims(context)];
  return merge(factory.keys(), history.keys(), claims.keys()).pipe(
    workQueue(context),
    reconcile(context, StatefulSet, (set) => sync(set, { factory, history, claims })),
  );
};
