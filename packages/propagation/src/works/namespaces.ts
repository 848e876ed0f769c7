import { Namespace } from "@orrery/builtins";
import { controllerOf, controllerReference, type Index, isDeleting, type Key, NO_TERMS } from "@orrery/model";
import { type Context, fanOut, type Outcome, type Reconcile, reconcileKeys, workQueue } from "@orrery/runtime";
import { filter, merge, type Observable } from "rxjs";
import { Cluster } from "../api/cluster.ts";
import { ClusterOverridePolicy } from "../api/policy.ts";
import { Work } from "../api/work.ts";
import { migrationsOf } from "../migration/request.ts";
import { overrideRank } from "../overrides/policies.ts";
import { clusterOfExecutionSpace, executionSpace, isReservedNamespace, workSite } from "../sites.ts";
import { changesSpec } from "./changes.ts";
import { asManifest } from "./manifest.ts";
import { overridden, writeWork } from "./write.ts";

const OPT_OUT = "namespace.karmada.io/skip-auto-propagation";

const staysOnHub = (name: string): boolean =>
  name === "default" || name.startsWith("kube-") || isReservedNamespace(name);

const isCopied = (namespace: Namespace): boolean =>
  !staysOnHub(namespace.metadata.name) &&
  namespace.metadata.labels?.[OPT_OUT]?.toLowerCase() !== "true" &&
  !isDeleting(namespace);

const bySpaceAndOwner: Index = (work) => {
  const owner = controllerOf(work);
  return owner ? [`${work.metadata.namespace}/${owner.uid}`] : NO_TERMS;
};

/** The namespace owns its Works, so the garbage collector takes them away with it. */
function* copy(key: Key, context: Context): Reconcile {
  const { cache } = context;
  const [member = "", name = ""] = key.split("/");
  const [cluster, namespace] = [cache.get(Cluster, member), cache.get(Namespace, name)];
  const space = cache.get(Namespace, executionSpace(member));
  if (!cluster || isDeleting(cluster) || !space || isDeleting(space) || !namespace || !isCopied(namespace)) return;

  const { object, annotations } = yield* overridden(asManifest(namespace), namespace, cluster, context);
  const delivery = {
    template: namespace,
    cluster: member,
    object,
    marks: { annotations },
    owner: controllerReference(namespace),
    options: { preserveResourcesOnDeletion: false },
    because: `every member gets the namespace ${name}`,
  };
  const owned = cache.lookup(Work, bySpaceAndOwner, `${space.metadata.name}/${namespace.metadata.uid}`);
  yield* writeWork(delivery, owned, context);
}

/** Copies the hub's namespaces to every member, with no policy. A key is `MEMBER/NAMESPACE`. */
export function namespaceWorks(context: Context): Observable<Outcome> {
  const { cache } = context;
  const copied: Index<Namespace> = (namespace) => (isCopied(namespace) ? ["yes"] : NO_TERMS);
  const namespaces = () => cache.lookup(Namespace, copied, "yes");
  const allFor = (member: string) => namespaces().map(({ metadata }) => `${member}/${metadata.name}`);
  const toAll = (namespace: Namespace) =>
    isCopied(namespace) ? cache.all(Cluster).map(({ metadata }) => `${metadata.name}/${namespace.metadata.name}`) : [];

  return merge(
    context.changes(Namespace).pipe(
      // A member that joins can be served as soon as its execution space is there.
      fanOut(({ object }) => {
        const member = clusterOfExecutionSpace(object.metadata.name);
        return member ? allFor(member) : toAll(object);
      }),
    ),
    migrationsOf(workSite, context).pipe(fanOut(() => namespaces().flatMap(toAll))),
    context.changes(Cluster).pipe(
      filter(({ type }) => type === "create"),
      fanOut(({ key }) => allFor(key)),
    ),
    context.changes(ClusterOverridePolicy).pipe(
      filter(changesSpec),
      fanOut(({ object, old = object }) =>
        namespaces().filter((each) => [object, old].some((policy) => overrideRank(policy, asManifest(each)) > 0)),
      ),
      fanOut(toAll),
    ),
  ).pipe(
    workQueue(context),
    reconcileKeys(context, (key) => copy(key, context)),
  );
}
