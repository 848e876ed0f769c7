import type { Key, Kind, KubeObject, LabelSelector } from "@orrery/model";
import * as runtime from "@orrery/runtime";
import type { Change, Context, Reconcile } from "./context.ts";

/** That objects of one kind control those objects of another which their selector matches. */
export interface Ownership<Owner extends KubeObject, Child extends KubeObject> {
  readonly owner: Kind<Owner>;
  readonly child: Kind<Child>;
  readonly selectorOf: (owner: Owner) => LabelSelector;
}

/** The keys of the objects of a kind that control the changed object, or did so before the change. */
export const ownerKeys: (kind: Kind) => (change: Change) => Key[] = runtime.ownerKeys;

/** The keys of the owners that might adopt the changed object. */
export const adoptersOf = <Owner extends KubeObject>(ownership: Ownership<Owner, KubeObject>, context: Context) =>
  runtime.adoptersOf(ownership, (context as runtime.Context).cache) as (change: Change) => readonly Key[];

/**
 * The children of an owner: those that it has and that still match, and the matching orphans, which it adopts.
 * One that has stopped matching is released. Another controller's children are never touched.
 */
export const claim = <Owner extends KubeObject, Child extends KubeObject>(
  ownership: Ownership<Owner, Child>,
  owner: Owner,
  context: Context,
  isWanted?: (child: Child) => boolean,
): Reconcile<Child[]> => runtime.claim(ownership, owner, context as runtime.Context, isWanted);

/** The writes that a controller has made and its cache does not show yet. They are awaited for five minutes. */
export interface Expectations {
  /** When the owner may act again at the latest, or undefined if it may now. */
  unmetUntil(owner: KubeObject): number | undefined;
  /** Adds to what is awaited. Call it before the writes. */
  expect(owner: KubeObject, writes: { creates?: number; deletes?: readonly KubeObject[] }): void;
  /** For creates that failed or were never sent: no event will come for them. */
  writeOffCreates(owner: KubeObject, count: number): void;
  writeOffDelete(owner: KubeObject, child: KubeObject): void;
  /** To be shown every change to a child. */
  observe(change: Change): void;
}

export const Expectations: new (context: Context) => Expectations = runtime.Expectations;
