// What Machines and their owners say of themselves.
import {
  conditionStatus,
  equal,
  isDeleting,
  isTrue,
  type Kind,
  type KubeObject,
  timestamp,
  withCondition,
} from "@orrery/model";
import { type Context, type Reconcile, tolerating } from "@orrery/runtime";
import type { Machine, Observed, Replicas } from "../api/index.ts";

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

export function countMachines(machines: readonly Machine[]): Required<Replicas> {
  const count = (type: string) => machines.filter(({ status = {} }) => isTrue(status, type)).length;
  return {
    replicas: machines.length,
    readyReplicas: count("Ready"),
    availableReplicas: count("Available"),
    upToDateReplicas: count("UpToDate"),
  };
}

/** The conditions that every owner of Machines has. `obstacle` is what keeps it from making more. */
export function replicaFindings(
  owner: KubeObject,
  desired: number,
  counts: Required<Replicas>,
  obstacle?: string,
): Finding[] {
  const { replicas, readyReplicas, upToDateReplicas } = counts;
  const target = isDeleting(owner) ? 0 : desired;
  const scaling = (type: string, holds: boolean, direction: string, blocked = "") =>
    whether(type, holds, holds ? `Scaling ${direction} from ${replicas} to ${target} replicas${blocked}` : "");
  const all = (what: string, count: number): Finding => ({
    ...whether(what, count === replicas),
    type: `Machines${what}`,
    ...(replicas === 0 && { reason: "NoReplicas" }),
  });
  return [
    all("Ready", readyReplicas),
    all("UpToDate", upToDateReplicas),
    scaling("ScalingUp", replicas < target, "up", obstacle && ` is blocked because ${obstacle}`),
    scaling("ScalingDown", replicas > target, "down"),
    whether("Paused", false),
    whether("Deleting", isDeleting(owner)),
  ];
}

export const inWords = ({ replicas, upToDateReplicas, availableReplicas }: Replicas): string =>
  `sees ${replicas} Machines, ${upToDateReplicas} up to date, ${availableReplicas} available`;
