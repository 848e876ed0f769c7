// A Machine's parts are the provider's objects that stand behind it: an infrastructure machine and a bootstrap config.
import { ApiError, type Index, type JsonRecord, type Key, keyOfObject, type KubeObject } from "@orrery/model";
import { type ClusterView, fanOut } from "@orrery/runtime";
import { type Observable } from "rxjs";
import { ANNOTATIONS, Machine, type MachineSpec, type Metadata, type ObjectRef, type Template } from "../api/index.ts";
import { kindMadeFrom, referenceTerm, referent, termOf } from "../references.ts";

/** An infrastructure machine or a bootstrap config that is yet to be made. */
export interface PartDraft {
  readonly apiGroup: string;
  readonly kind: string;
  readonly metadata?: Metadata;
  readonly spec: JsonRecord;
}

export const partRefs = ({ infrastructureRef, bootstrap }: MachineSpec): ObjectRef[] =>
  bootstrap.configRef ? [infrastructureRef, bootstrap.configRef] : [infrastructureRef];

/** An index of objects by the parts, or templates of parts, that they refer to. */
export const byReferenceIn =
  <T extends KubeObject>(specOf: (object: T) => MachineSpec): Index<T> =>
  (object) =>
    partRefs(specOf(object)).map((ref) => termOf(object, ref));

const byPart = byReferenceIn<Machine>(({ spec }) => spec);

/** A part may be of any kind, so every change is looked at. */
export const machinesOfChangedParts = (context: ClusterView): Observable<Key> =>
  context
    .changes()
    .pipe(fanOut(({ object }) => context.cache.lookup(Machine, byPart, referenceTerm(object)).map(keyOfObject)));

export const missing = (message: string): ApiError => new ApiError({ code: 404, reason: "NotFound", message });

/** The part that a template describes. Throws if there is no such template. */
export function partFrom(view: ClusterView, holder: KubeObject, ref: ObjectRef): PartDraft {
  const template = referent<Template>(view, holder, ref);
  if (!template) throw missing(`${ref.kind} ${ref.name} does not exist`);
  const { metadata, spec = {} } = template.spec?.template ?? {};
  const annotations = {
    ...metadata?.annotations,
    [ANNOTATIONS.clonedFromName]: ref.name,
    [ANNOTATIONS.clonedFromGroupKind]: `${ref.kind}.${ref.apiGroup}`,
  };
  return { apiGroup: ref.apiGroup, kind: kindMadeFrom(ref), spec, metadata: { labels: metadata?.labels, annotations } };
}
