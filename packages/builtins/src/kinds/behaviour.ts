import type { BodyDefinition, KindDefinition, KindRules, Subresource } from "@orrery/apiserver";
import { defineKind, type Kind, type KubeObject } from "@orrery/model";
import { structSchema } from "../schemas.ts";

/** What is written by hand for a built-in kind. The type table has the rest. */
export interface Behaviour<T extends KubeObject = KubeObject> extends KindRules<T>, Pick<KindDefinition<T>, "answer"> {
  readonly subresources?: Readonly<Record<string, Subresource<T>>>;
  /** A finalizer needs no domain, as on a custom resource. */
  readonly allowsAnyFinalizer?: boolean;
}

/** A kind that is sent to a subresource and never stored. */
export function bodyKind<T extends KubeObject>(
  struct: string,
  names: Pick<Kind, "group" | "kind" | "plural">,
  rules: KindRules<T> = {},
): BodyDefinition<T> {
  return { ...defineKind<T>({ ...names, version: "v1", namespaced: true }), schema: () => structSchema(struct), rules };
}
