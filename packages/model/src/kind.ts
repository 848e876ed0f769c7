import type { KubeObject } from "./object.ts";

declare const objectType: unique symbol;

/** Names one version of a kind, and tells the type checker what its objects look like. */
export interface Kind<T extends KubeObject = KubeObject> {
  readonly group: string;
  readonly version: string;
  readonly kind: string;
  readonly plural: string;
  readonly namespaced: boolean;
  readonly apiVersion: string;
  /** The plural with its group, the same in every version: `deployments.apps`, `pods`. */
  readonly resource: string;
  readonly [objectType]?: T;
}

export const qualified = (name: string, group: string): string => (group ? `${name}.${group}` : name);

/** V8 keeps one copy of each text that has been a property's name, and compares such copies by their address. */
const interned = (text: string): string => Object.keys({ [text]: true })[0] ?? text;

export function defineKind<T extends KubeObject>(names: Omit<Kind, "apiVersion" | "resource">): Kind<T> {
  const { group, version, kind, plural, namespaced } = names;
  const apiVersion = interned(group ? `${group}/${version}` : version);
  return { group, version, kind, plural, namespaced, apiVersion, resource: interned(qualified(plural, group)) };
}
