// Conditions, as every controller of Cluster API writes them.
import {
  conditionOf,
  conditionStatus,
  equal,
  type Kind,
  type KubeObject,
  timestamp,
  withCondition,
} from "@orrery/model";
import { type Context, type Reconcile, tolerating } from "@orrery/runtime";
import type { Observed, ReadinessGate } from "./api/index.ts";

export interface Finding {
  readonly type: string;
  readonly status: string;
  readonly reason: string;
  readonly message: string;
}

export const finding = (type: string, holds: boolean, reason: string, message = ""): Finding => ({
  type,
  status: conditionStatus(holds),
  reason,
  message,
});

/** A condition whose reason is its own type, or that with `Not` in front. */
export const whether = (type: string, holds: boolean, message = ""): Finding =>
  finding(type, holds, holds ? type : `Not${type}`, message);

/** The object's conditions, with these in place of those of the same types. */
export function withFindings(
  { metadata, status }: KubeObject & { readonly status?: Observed },
  findings: readonly Finding[],
  now: number,
) {
  const stamp = { observedGeneration: metadata.generation, lastTransitionTime: timestamp(now) };
  return findings.reduce((all, each) => withCondition(all, { ...each, ...stamp }), status?.conditions ?? []);
}

/** Writes `fields` and `findings` into the object's status, unless it has them already. */
export function* report<T extends KubeObject & { readonly status?: Observed }>(
  context: Context,
  kind: Kind<T>,
  object: T,
  fields: T["status"],
  findings: readonly Finding[],
  because: string,
): Reconcile {
  const status = { ...object.status, ...fields, conditions: withFindings(object, findings, context.now()) };
  if (!equal(status, object.status))
    yield* tolerating("NotFound", context.api.updateStatus(kind, object, status, because));
}

/** Whether the condition that a gate names is as the gate wants it. */
export const passesGate = (status: Observed = {}, { conditionType, polarity }: ReadinessGate): boolean =>
  conditionOf(status, conditionType)?.status === conditionStatus(polarity !== "Negative");
