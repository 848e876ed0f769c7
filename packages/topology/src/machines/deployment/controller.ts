import { equal, isDeleting, withMetadata } from "@orrery/model";
import { type Context, type Outcome, reconcile, type Reconcile, workQueue } from "@orrery/runtime";
import { allSets, type ChildFactory, wanted } from "@orrery/workloads";
import { merge, type Observable } from "rxjs";
import { ANNOTATIONS, type Cluster, FINALIZERS, MachineDeployment, MachineSet } from "../../api/index.ts";
import { report } from "../../conditions.ts";
import { drawName, sites } from "../../sites.ts";
import { asMember, membersOfChangedClusters } from "../membership.ts";
import { rolloutTime } from "../outdated.ts";
import { dismiss, factoryOf, windUp } from "../owner.ts";
import { inWords } from "../counts.ts";
import { missingTemplates, usersOfChangedTemplates } from "../templates.ts";
import { emptiedSets, nextStep, type Rollout, rolloutOf } from "./rollout.ts";
import { currentRevision, draftOfCurrent, refreshed } from "./sets.ts";
import { countsOf, findingsOf, statusOf } from "./status.ts";

type Factory = ChildFactory<MachineDeployment, MachineSet>;

function* createCurrent(rollout: Rollout, factory: Factory): Reconcile {
  const { context } = factory;
  const { deployment } = rollout;
  const naming = drawName(context, sites.machineSet, deployment, { machineDeployment: deployment.metadata.name });
  const draft = draftOfCurrent(rollout, naming.random);
  const make = () => context.api.create(MachineSet, draft, "no MachineSet has the present template", naming);
  const { error } = yield* factory.make(deployment, [{ make }]);
  if (error) throw error;
}

/** One write to each set that needs it, for its size and all that changes in place. */
function* updateSets(rollout: Rollout, { api }: Context): Reconcile {
  const resizes = nextStep(rollout);
  for (const set of allSets(rollout).filter((each) => !isDeleting(each))) {
    const { replicas = wanted(set), because } = resizes.findLast((resize) => resize.set === set) ?? {};
    const fresh = refreshed(set, rollout);
    const next = { ...fresh, spec: { ...fresh.spec, replicas } };
    if (because && replicas !== wanted(set)) {
      yield* api.update(MachineSet, next, because);
      const message = `Scaled MachineSet ${set.metadata.name}: ${wanted(set)} -> ${replicas}`;
      yield* api.record(rollout.deployment, "Normal", "SuccessfulScale", message);
    } else if (!equal(next, set)) yield* api.update(MachineSet, next, "its MachineDeployment has changed in place");
  }
}

function* noteRevision(rollout: Rollout, { api }: Context): Reconcile<MachineDeployment> {
  const { deployment, current } = rollout;
  const revision = currentRevision(rollout);
  const annotations = { ...deployment.metadata.annotations, [ANNOTATIONS.revision]: revision };
  if (!current || equal(annotations, deployment.metadata.annotations)) return deployment;
  return yield* api.update(
    MachineDeployment,
    withMetadata(deployment, { annotations }),
    `it is at revision ${revision}`,
  );
}

/** Takes one step and stops. The MachineSets report back when the step has had its effect, which brings us here again. */
function* sync(deployment: MachineDeployment, cluster: Cluster | undefined, factory: Factory): Reconcile {
  const { context } = factory;
  // A set's name is random, so the API server would not refuse a second one that a stale cache made us create.
  if (!(yield* factory.hasCaughtUp(deployment))) return;
  const sets = yield* factory.claim(deployment);
  const rollout = rolloutOf(deployment, sets, context.now());
  const obstacle = missingTemplates(deployment, context);

  if (isDeleting(deployment)) yield* windUp(factory, deployment, sets, FINALIZERS.machineDeployment);
  else if (cluster && !isDeleting(cluster) && !obstacle) {
    if (!rollout.current && !deployment.spec.paused) return yield* createCurrent(rollout, factory);
    yield* updateSets(rollout, context);
    yield* dismiss(factory, deployment, emptiedSets(rollout), "the rollout that emptied it is complete");
    deployment = yield* noteRevision(rollout, context);
  }

  const counts = countsOf(rollout);
  const findings = findingsOf(deployment, counts, obstacle);
  yield* report(context, MachineDeployment, deployment, statusOf(deployment, counts), findings, inWords(counts));
  if (rolloutTime(deployment) > context.now()) yield* context.api.wakeAt(rolloutTime(deployment));
}

export function machineDeployments(context: Context): Observable<Outcome> {
  const factory = factoryOf(context, {
    owner: MachineDeployment,
    child: MachineSet,
    selectorOf: ({ spec }) => spec.selector,
  });
  const syncMember = asMember(MachineDeployment, FINALIZERS.machineDeployment, (deployment, cluster) =>
    sync(deployment, cluster, factory),
  );
  return merge(
    factory.keys(),
    membersOfChangedClusters(context, MachineDeployment),
    usersOfChangedTemplates(context, MachineDeployment),
  ).pipe(workQueue(context), reconcile(context, MachineDeployment, syncMember));
}
