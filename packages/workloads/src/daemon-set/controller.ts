import { DaemonSet, type DaemonSetStatus, isFinished, Pod, type PodTemplateSpec, templateHash } from "@orrery/builtins";
import { counted, isDeleting, keyOfObject } from "@orrery/model";
import { type Context, type Controller, reconcile, type Reconcile, workQueue } from "@orrery/runtime";
import { merge } from "rxjs";
import type { Census } from "../per-node/census.ts";
import { CensusTaker } from "../per-node/census-taker.ts";
import { nodeNameOf, pinnedTo } from "../per-node/pinning.ts";
import { PodFactory } from "../pod-factory.ts";
import { History, REVISION_LABEL, type Revisions } from "../revisions/history.ts";
import { daemonSetPod, daemonSetRevision } from "../sites.ts";
import { assessor, type Tag } from "./assess.ts";
import { Failures } from "./failures.ts";
import { type Plan, planFor } from "./plan.ts";
import { daemonTemplate } from "./template.ts";

interface Tools {
  readonly factory: PodFactory<DaemonSet>;
  readonly taker: CensusTaker<DaemonSet, Tag>;
  readonly history: History<DaemonSet>;
  readonly failures: Failures;
}

function* noteEnded(set: DaemonSet, pod: Pod, { factory: { context }, failures }: Tools): Reconcile {
  const node = nodeNameOf(pod) ?? "";
  const found = `daemon pod ${keyOfObject(pod)} on node ${node}`;
  if (pod.status.phase === "Succeeded") {
    const message = `Found succeeded ${found}, will try to delete it`;
    return yield* context.api.record(set, "Normal", "SucceededDaemonPod", message);
  }
  failures.note(set, node, context.now());
  yield* context.api.record(set, "Warning", "FailedDaemonPod", `Found failed ${found}, will try to kill it`);
}

/** Returns the first refusal. */
function* carryOut(set: DaemonSet, plan: Plan, template: PodTemplateSpec, tools: Tools): Reconcile<Error | undefined> {
  const { factory } = tools;
  for (const pod of plan.toDelete.filter(isFinished)) yield* noteEnded(set, pod, tools);
  const orders = plan.toFill.map(({ name }) => ({
    template: pinnedTo(name, template),
    naming: factory.context.name(daemonSetPod, set, { owner: set.metadata.name }),
  }));
  const creation = yield* factory.create(set, orders, plan.because);
  const removal = yield* factory.delete(set, plan.toDelete, plan.because);
  return creation.error ?? removal.error;
}

/** Revisions that pods still run count towards the limit, but are never deleted. */
function pruneHistory(set: DaemonSet, { old }: Revisions, census: Census<Tag>, { history }: Tools): Reconcile {
  const unused = old.filter(({ metadata }) => census.count(`runs ${metadata.labels?.[REVISION_LABEL]}`) === 0);
  const limit = set.spec.revisionHistoryLimit ?? Infinity;
  return history.truncate(unused, Math.max(limit - (old.length - unused.length), 0));
}

const statusOf = (set: DaemonSet, census: Census<Tag>): DaemonSetStatus => ({
  ...set.status,
  desiredNumberScheduled: census.count("desired"),
  currentNumberScheduled: census.count("scheduled"),
  updatedNumberScheduled: census.count("updated"),
  numberMisscheduled: census.count("misscheduled"),
  numberReady: census.count("ready"),
  numberAvailable: census.count("available"),
  numberUnavailable: census.count("desired") - census.count("available"),
});

function* sync(set: DaemonSet, { api }: Context, tools: Tools): Reconcile {
  if (isDeleting(set)) return;
  const mayAct = yield* tools.factory.hasCaughtUp(set);
  const revisions = yield* tools.history.record(set);
  const hash = revisions.latest.metadata.labels?.[REVISION_LABEL] ?? "";
  const template = daemonTemplate(set, hash);
  const census = yield* tools.taker.of(set, () => assessor(set, template, tools.failures), hash);
  if (!census) return;

  const error = mayAct ? yield* carryOut(set, planFor(set, census), template, tools) : undefined;
  if (mayAct) yield* pruneHistory(set, revisions, census, tools);

  const observedGeneration = mayAct ? set.metadata.generation : set.status.observedGeneration;
  const because = `fits ${counted(census.count("desired"), "node")}: ${census.count("updated")} up to date, ${census.count("available")} available`;
  yield* api.updateStatus(DaemonSet, set, { ...statusOf(set, census), observedGeneration }, because);
  yield* api.wakeAt(census.nextLapse);
  if (error) throw error;
}

export const run: Controller["run"] = (context) => {
  const factory = new PodFactory(context, { owner: DaemonSet, child: Pod, selectorOf: (set) => set.spec.selector });
  const history = new History(context, {
    owner: DaemonSet,
    site: daemonSetRevision,
    hashLabel: REVISION_LABEL,
    hashOf: ({ spec, status }) => templateHash(spec.template, status.collisionCount),
  });
  const tools: Tools = { factory, history, taker: new CensusTaker(factory), failures: new Failures() };
  return merge(tools.taker.keys(), history.keys()).pipe(
    workQueue(context),
    reconcile(context, DaemonSet, (set) => sync(set, context, tools)),
  );
};
