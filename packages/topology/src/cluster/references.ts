// How a Cluster and what belongs to it find one another.
import { type Index, type Key, keyOfObject } from "@orrery/model";
import { type Context, fanOut, keyOf } from "@orrery/runtime";
import { map, merge, type Observable } from "rxjs";
import { Cluster, type Endpoint, LABELS, type Machine } from "../api/index.ts";
import { referenceTerm, termOf } from "../references.ts";

export const isControlPlaneMachine = ({ metadata }: Machine): boolean =>
  metadata.labels?.[LABELS.controlPlane] !== undefined;

export const isComplete = (endpoint: Endpoint | undefined): endpoint is Required<Endpoint> =>
  Boolean(endpoint?.host && endpoint.port);

const byReference: Index<Cluster> = (cluster) =>
  [cluster.spec.infrastructureRef, cluster.spec.controlPlaneRef].flatMap((ref) => (ref ? [termOf(cluster, ref)] : []));

/** The key of each Cluster that changes, or whose infrastructure or control plane does, of whatever kind that is. */
export const clusterKeys = (context: Context): Observable<Key> =>
  merge(
    context.changes(Cluster).pipe(map(keyOf)),
    context
      .changes()
      .pipe(fanOut(({ object }) => context.cache.lookup(Cluster, byReference, referenceTerm(object)).map(keyOfObject))),
  );
