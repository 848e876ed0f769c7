import type { JsonRecord, Kind, KubeObject } from "@orrery/model";
import type { Candidate, NameSite } from "@orrery/naming";
import type { Context, Reconcile } from "@orrery/runtime";
import { freeName } from "../free-name.ts";

/** What an object's name is made from. */
export interface Origin {
  readonly site: NameSite;
  readonly source: KubeObject;
  readonly inputs: JsonRecord;
}

/** The first free name that the present scheme offers, unless the object has it already or there is none. */
export function* newNameOf(
  kind: Kind,
  { metadata: { namespace, uid } }: KubeObject,
  origin: Origin,
  context: Context,
): Reconcile<Candidate | undefined> {
  const holderOf = (name: string) => context.api.get(kind, { namespace, name });
  const isOurs = ({ metadata }: KubeObject) => metadata.uid === uid;
  const { naming, holder, settle } = yield* freeName({ ...origin, holderOf, isOurs }, context);
  settle();
  return holder ? undefined : naming;
}
