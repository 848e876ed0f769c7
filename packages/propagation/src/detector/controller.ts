import { describeObject, hasFinalizer, isDeleting, type Key } from "@orrery/model";
import {
  type Context,
  fanOut,
  keyOf,
  type Outcome,
  type Reconcile,
  reconcile,
  reconcileKeys,
  workQueue,
} from "@orrery/runtime";
import { filter, map, merge, type Observable, tap } from "rxjs";
import { BINDINGS } from "../api/marks.ts";
import { ClusterOverridePolicy, OverridePolicy, type PropagationPolicy } from "../api/policy.ts";
import { migrationsOf } from "../migration/request.ts";
import { bindingSite } from "../sites.ts";
import { formOf, idOf, POLICY_FORMS, removeClaim } from "./claims.ts";
import { claimedButUnbound, claimedBy, concernedBy, dependingOn } from "./matching.ts";
import { syncTemplate } from "./sync.ts";
import { isBeyondStatus, isTemplate, type Occasion, occasionOf, templateAt, templateKey } from "./templates.ts";

/** Among them are the edits that a Lazy policy waits for. A restart forgets those. */
type Occasions = Map<Key, Occasion>;

function note(occasions: Occasions, key: Key, occasion: Occasion): void {
  if (occasions.get(key) !== "edited") occasions.set(key, occasion);
}

function* sync(key: Key, occasions: Occasions, context: Context): Reconcile {
  const template = templateAt(key, context);
  const occasion = occasions.get(key) ?? "other";
  occasions.delete(key);
  let isDone = false;
  try {
    isDone = !template || (yield* syncTemplate(template, occasion, context));
  } finally {
    if (occasion === "edited" && !isDone) note(occasions, key, occasion);
  }
}

/** Bindings are not watched: a template whose name is taken learns that it is free only at its next retry. */
function templates(context: Context): Observable<Outcome> {
  const occasions: Occasions = new Map();

  const policies = merge(
    merge(...POLICY_FORMS.map(({ kind }) => context.changes(kind))).pipe(map(({ object }) => object)),
    merge(context.changes(OverridePolicy), context.changes(ClusterOverridePolicy)).pipe(
      filter(({ type }) => type === "create"),
      fanOut(({ object }) => dependingOn(object, context)),
    ),
  );
  return merge(
    context.changes().pipe(
      filter((change) => isTemplate(change.resource, change.object) && isBeyondStatus(change)),
      tap((change) => note(occasions, templateKey(change), occasionOf(change))),
      map(templateKey),
    ),
    policies.pipe(fanOut((policy) => concernedBy(policy, context))),
    migrationsOf(bindingSite, context).pipe(fanOut(() => claimedButUnbound(context))),
  ).pipe(
    workQueue(context),
    reconcileKeys(context, (key) => sync(key, occasions, context)),
  );
}

/** A deleted policy stays until nothing bears its claim. */
function* finalize(policy: PropagationPolicy, context: Context): Reconcile {
  const { kind, finalizer, byId } = formOf(policy);
  if (!isDeleting(policy) || !hasFinalizer(policy, finalizer)) return;
  const because = `${describeObject(policy)} is being deleted`;
  for (const form of Object.values(BINDINGS)) {
    for (const object of context.cache.lookup(form.kind, byId, idOf(policy))) {
      yield* removeClaim({ kind: form.kind, object }, because, context);
    }
  }
  for (const template of claimedBy(policy, context)) yield* removeClaim(template, because, context);
  yield* context.api.removeFinalizer(kind, policy, finalizer, "nothing bears its claim any more");
}

/** Gives each template a policy, and a binding that says what the policy wants for it. */
export const run = (context: Context): Observable<Outcome> =>
  merge(
    templates(context),
    ...POLICY_FORMS.map(({ kind }) =>
      context.changes(kind).pipe(map(keyOf), workQueue(context), reconcile(context, kind, finalize)),
    ),
  );
