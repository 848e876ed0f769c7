// A Machine's parts are the provider's objects that stand behind it: an infrastructure machine and a bootstrap config.
import { ApiError, type Index, keyAt, type KubeObject } from "@orrery/model";
import type { ClusterView } from "@orrery/runtime";
import { ANNOTATIONS, kindAt, type MachineSpec, type ObjectRef, refTo, type Template } from "../api/index.ts";
import type { Part } from "./create.ts";

export const partRefs = ({ infrastructureRef, bootstrap }: MachineSpec): ObjectRef[] =>
  bootstrap.configRef ? [infrastructureRef, bootstrap.configRef] : [infrastructureRef];

export const termOf = ({ metadata }: KubeObject, { apiGroup, kind, name }: ObjectRef): string =>
  `${metadata.namespace}/${apiGroup}/${kind}/${name}`;

/** An index of objects by the parts, or templates of parts, that they refer to. Look up `referenceTerm` in it. */
export const byReferenceIn =
  <T extends KubeObject>(specOf: (object: T) => MachineSpec): Index<T> =>
  (object) =>
    partRefs(specOf(object)).map((ref) => termOf(object, ref));

export const referenceTerm = (object: KubeObject): string => termOf(object, refTo(object));

/** What a reference in `holder` points to. */
export function referent<T extends KubeObject>(
  { cache, catalog }: ClusterView,
  { metadata: { namespace } }: KubeObject,
  ref: ObjectRef | undefined,
): T | undefined {
  const kind = ref && kindAt<T>(catalog, ref);
  return kind && cache.get(kind, keyAt({ namespace, name: ref.name }));
}

export const missing = (message: string): ApiError => new ApiError({ code: 404, reason: "NotFound", message });

/** The part that a template describes. Throws if there is no such template. */
export function partFrom(view: ClusterView, holder: KubeObject, ref: ObjectRef): Part {
  const template = referent<Template>(view, holder, ref);
  if (!template) throw missing(`${ref.kind} ${ref.name} does not exist`);
  const { metadata, spec = {} } = template.spec?.template ?? {};
  const annotations = {
    ...metadata?.annotations,
    [ANNOTATIONS.clonedFromName]: ref.name,
    [ANNOTATIONS.clonedFromGroupKind]: `${ref.kind}.${ref.apiGroup}`,
  };
  const kind = ref.kind.replace(/Template$/, "");
  return { apiGroup: ref.apiGroup, kind, spec, metadata: { labels: metadata?.labels, annotations } };
}
