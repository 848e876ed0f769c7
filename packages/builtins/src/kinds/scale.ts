import type { View } from "@orrery/apiserver";
import { formatSelector, type KubeObject, type LabelSelector, nonNegative, withMetadata } from "@orrery/model";
import type { Scale } from "../generated/types.ts";
import { bodyKind } from "./behaviour.ts";

interface Scalable extends KubeObject {
  readonly spec: { readonly replicas: number };
  readonly status: { readonly replicas?: number };
}

export const scaleKind = bodyKind<Scale>(
  "autoscaling.v1.Scale",
  { group: "autoscaling", kind: "Scale", plural: "scales" },
  { validate: ({ spec }) => nonNegative("spec.replicas", spec.replicas) },
);

/** The `scale` subresource. */
export function scaleView<T extends Scalable>(selectorOf: (object: T) => LabelSelector): View<T, Scale> {
  return {
    type: "view",
    body: scaleKind,
    replicasPath: "spec.replicas",
    show(object) {
      const { name, namespace, uid, resourceVersion, creationTimestamp } = object.metadata;
      return {
        apiVersion: scaleKind.apiVersion,
        kind: scaleKind.kind,
        metadata: { name, namespace, uid, resourceVersion, creationTimestamp },
        spec: { replicas: object.spec.replicas },
        status: { replicas: object.status.replicas ?? 0, selector: formatSelector(selectorOf(object)) },
      };
    },
    store({ metadata: { uid, resourceVersion }, spec: { replicas = 0 } }, old) {
      if (!old) throw new Error("a Scale cannot be created");
      return { ...withMetadata(old, { uid, resourceVersion }), spec: { ...old.spec, replicas } };
    },
  };
}
