import { Pod, type PodTemplateSpec } from "@orrery/builtins";
import { type ApiError, controllerReference, type KubeObject, onceForEach } from "@orrery/model";
import type { Naming } from "@orrery/naming";
import type { Reconcile } from "@orrery/runtime";
import { ChildFactory } from "./child-factory.ts";

/** The most pods that one reconcile creates or deletes. The rest follow when these have been seen. */
export const BURST = 500;

/** The name that a site gave, or nothing if it gave only a prefix. */
export const wholeName = ({ metadata }: Naming): string => ("name" in metadata ? metadata.name : "");

export interface PodOrder {
  readonly template: PodTemplateSpec;
  readonly naming: Naming;
  /** For a pod that has a whole name, and carries a prefix all the same. */
  readonly generateName?: string;
  /** Makes what must exist before the pod does. If it is refused, so is the pod. */
  readonly prepare?: () => Reconcile;
}

/** Frozen, so that all the pods of an owner share them. */
const referencesTo = onceForEach((owner: KubeObject) => Object.freeze([controllerReference(owner)]));

/** Makes pods from templates, which leaves a controller one thing to decide: which pods should exist. */
export class PodFactory<Owner extends KubeObject> extends ChildFactory<Owner, Pod> {
  /** Returns how many were created, and the first refusal. */
  create(owner: Owner, orders: readonly PodOrder[], because: string): Reconcile<{ created: number; error?: ApiError }> {
    return this.make(
      owner,
      orders.map((order) => ({ name: wholeName(order.naming), make: () => this.#createOne(owner, order, because) })),
    );
  }

  *#createOne(owner: Owner, { template, naming, generateName, prepare }: PodOrder, because: string): Reconcile<Pod> {
    const { labels, annotations, finalizers } = template.metadata;
    const { namespace } = owner.metadata;
    const metadata = {
      ...(generateName && { generateName }),
      namespace,
      labels,
      annotations,
      finalizers,
      ownerReferences: referencesTo(owner),
    };
    if (prepare) yield* prepare();
    return yield* this.context.api.create(Pod, { metadata, spec: template.spec }, because, naming);
  }
}
