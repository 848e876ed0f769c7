// Makes a Cluster's objects as they are desired, in upstream's order and without waiting for any to be ready.
import { ApiError, equal, isDeleting, type KubeObject } from "@orrery/model";
import { attempt, type Context, type Expectations, type Reconcile } from "@orrery/runtime";
import { Cluster, kindAt } from "../api/index.ts";
import { discard } from "../references.ts";
import type { Component, Desired } from "./desired.ts";
import { TopologyFault } from "./fault.ts";
import { applied } from "./last-applied.ts";
import type { Part } from "./parts.ts";

/** Whether the API server has looked at a request and will never take it. */
export const isRefusal = (error: unknown): error is ApiError =>
  error instanceof ApiError && ([400, 403, 422].includes(error.status.code) || error.status.reason === "AlreadyExists");

function* writePart({ intent, live, naming, role }: Part, { api, catalog }: Context): Reconcile<KubeObject> {
  const kind = kindAt(catalog, intent);
  if (!kind) throw new TopologyFault(`no matches for kind "${intent.kind}" in version "${intent.apiVersion}"`);
  const next = applied(intent, live);
  if (!live) return yield* api.create(kind, next, `the topology needs ${role}`, naming);
  return equal(next, live) ? live : yield* api.update(kind, next, `the topology has changed ${role}`);
}

const isRejected = (error: unknown): boolean =>
  isRefusal(error) || ApiError.is(error, "Conflict") || error instanceof TopologyFault;

/** After a timeout a write may have been stored, and then it needs its copies. */
function* isUnwritten({ intent, live }: Part, { api, catalog }: Context): Reconcile<boolean> {
  const kind = kindAt(catalog, intent);
  const stored = kind && (yield* api.get(kind, intent.metadata));
  return stored?.metadata.generation === live?.metadata.generation;
}

function* writeComponent(
  { copies, main }: Component,
  cluster: Cluster,
  context: Context,
  expectations: Expectations,
): Reconcile {
  if (main.live && isDeleting(main.live)) return;
  const made: KubeObject[] = [];
  const creates = main.live ? 0 : 1;
  expectations.expect(cluster, { creates });
  try {
    for (const copy of copies) {
      const written = yield* writePart(copy, context);
      if (!copy.live) made.push(written);
    }
    yield* writePart(main, context);
  } catch (error) {
    expectations.writeOffCreates(cluster, creates);
    if (made.length > 0 && (isRejected(error) || (yield* isUnwritten(main, context)))) {
      for (const copy of made) yield* attempt(discard(context, copy, `${main.role} could not be written`));
    }
    throw error;
  }
}

/** Returns the Cluster as it is afterwards. */
export function* writeDesired(
  cluster: Cluster,
  desired: Desired,
  context: Context,
  expectations: Expectations,
): Reconcile<Cluster> {
  const write = (component: Component) => writeComponent(component, cluster, context, expectations);
  for (const component of desired.foundation) yield* write(component);
  const latest = equal(desired.cluster, cluster)
    ? cluster
    : yield* context.api.update(Cluster, desired.cluster, "the topology sets its references, labels and variables");
  for (const component of desired.workers) yield* write(component);
  for (const main of desired.healthChecks) yield* write({ copies: [], main });
  for (const object of desired.unwanted) yield* discard(context, object, "the topology no longer asks for it");
  return latest;
}
