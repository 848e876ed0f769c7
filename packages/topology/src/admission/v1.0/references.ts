/** How v1beta1 points to another object. */
export type Reference = Readonly<
  Partial<Record<"kind" | "namespace" | "name" | "uid" | "apiVersion" | "resourceVersion" | "fieldPath", string>>
>;

export const inNamespace = <T extends Reference>(ref: T | undefined, namespace: string | undefined): T | undefined =>
  ref && { ...ref, namespace: ref.namespace || namespace };
