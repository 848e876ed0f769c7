import { type Address, type Kind, type KubeObject } from "@orrery/model";
import { BINDINGS, type Marked, POLICIES, WORK_NAME, WORK_NAMESPACE } from "./marks.ts";
import { Work } from "./work.ts";

/** An object on a hub. */
export interface Pointer extends Address {
  readonly kind: Kind;
}

const WORK = { kind: Work, nameAnnotation: WORK_NAME, namespaceAnnotation: WORK_NAMESPACE };

function pointers(
  { metadata: { annotations = {} } }: KubeObject,
  marks: readonly Pick<Marked<KubeObject>, "kind" | "nameAnnotation" | "namespaceAnnotation">[],
): Pointer[] {
  return marks.flatMap(({ kind, nameAnnotation, namespaceAnnotation }) => {
    const name = annotations[nameAnnotation];
    const namespace = kind.namespaced ? annotations[namespaceAnnotation] : undefined;
    return name === undefined ? [] : [{ kind, namespace, name }];
  });
}

/** What the annotations of a propagated object say of the way that it came. */
export const trailOf = (object: KubeObject): Record<"policy" | "binding" | "work", Pointer | undefined> => ({
  policy: pointers(object, Object.values(POLICIES))[0],
  binding: pointers(object, Object.values(BINDINGS))[0],
  work: pointers(object, [WORK])[0],
});
