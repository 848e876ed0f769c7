import { Namespace } from "@orrery/builtins";
import { byNamespace, type Key, keyOfObject, type Reader } from "@orrery/model";
import { type Change, type Context, fanOut, keyOf, type Outcome, reconcile, workQueue } from "@orrery/runtime";
import { filter, map, merge, type Observable } from "rxjs";
import { BINDINGS, isClaimed, type Marked, sharingId } from "../api/marks.ts";
import { ClusterOverridePolicy, OverridePolicy } from "../api/policy.ts";
import { type Binding, Work } from "../api/work.ts";
import { migrationsOf } from "../migration/request.ts";
import { takesOver } from "../migration/twins.ts";
import { clusterNameOf, clusterOfExecutionSpace, workSite } from "../sites.ts";
import { changesSpec } from "./changes.ts";
import { syncBinding } from "./sync.ts";
import { evictionsOf, targetsOf } from "./targets.ts";

/** Goes by kind and name alone, since another override may give an object the labels that this policy asks for. */
function mayOverride({ spec: { resourceSelectors = [] } }: OverridePolicy, { spec: { resource } }: Binding): boolean {
  return (
    resourceSelectors.length === 0 ||
    resourceSelectors.some(({ kind, name }) => kind === resource.kind && (!name || name === resource.name))
  );
}

const overriddenBy =
  ({ kind }: Marked<Binding>, cache: Reader) =>
  ({ object, old = object }: Change<OverridePolicy>): Key[] => {
    const { namespace } = object.metadata;
    return (namespace ? cache.lookup(kind, byNamespace, namespace) : cache.all(kind))
      .filter((binding) => mayOverride(object, binding) || mayOverride(old, binding))
      .map(keyOfObject);
  };

const waitingFor =
  ({ kind, byId }: Marked<Binding>, cache: Reader) =>
  ({ object: work }: Change<Work>): Key[] =>
    sharingId(work, byId, kind, cache)
      .filter((binding) => evictionsOf(binding).abrupt.length > 0)
      .map(keyOfObject);

/** A binding that its policy has let go is not woken, or its Works would get the edits that no longer reach them. */
const isKeptUp = (binding: Binding): boolean => isClaimed(binding) || binding.spec.requiredBy !== undefined;

const carriesOn = (change: Change<Binding>): boolean => takesOver(change) && isKeptUp(change.object);

/** An execution namespace that was deleted comes back empty. */
const sendingInto =
  ({ kind }: Marked<Binding>, cache: Reader) =>
  ({ type, key }: Change<Namespace>): Key[] => {
    const member = type === "create" ? clusterOfExecutionSpace(key) : undefined;
    return (member ? cache.all(kind) : [])
      .filter((binding) => isKeptUp(binding) && targetsOf(binding).some(({ name }) => name === member))
      .map(keyOfObject);
  };

/** The bindings whose Work another has overwritten, or whose Work could get no name. */
const lackingWorks = ({ kind, byId }: Marked<Binding>, cache: Reader): Key[] =>
  cache
    .all(kind)
    .filter((binding) => {
      const served = new Set(sharingId(binding, byId, Work, cache).map(clusterNameOf));
      return targetsOf(binding).some(({ name }) => !served.has(name));
    })
    .map(keyOfObject);

// A change to a Work does not wake its binding. That is why two bindings whose Works have one name do not fight.
const worksOf = (form: Marked<Binding>, context: Context): Observable<Outcome> =>
  merge(
    context.changes(form.kind).pipe(
      filter((change) => changesSpec(change) || carriesOn(change)),
      map(keyOf),
    ),
    migrationsOf(workSite, context).pipe(fanOut(() => lackingWorks(form, context.cache))),
    merge(context.changes(ClusterOverridePolicy), context.changes(OverridePolicy)).pipe(
      filter(changesSpec),
      fanOut(overriddenBy(form, context.cache)),
    ),
    context.changes(Namespace).pipe(fanOut(sendingInto(form, context.cache))),
    context.changes(Work).pipe(
      filter(({ type }) => type === "delete"),
      fanOut(waitingFor(form, context.cache)),
    ),
  ).pipe(
    workQueue(context),
    reconcile(context, form.kind, (binding) => syncBinding(form, binding, context)),
  );

/** Keeps a Work for each cluster that a binding goes to. */
export const bindingWorks = (context: Context): Observable<Outcome> =>
  merge(worksOf(BINDINGS.namespaced, context), worksOf(BINDINGS.cluster, context));
