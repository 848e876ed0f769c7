// What an owner of Machines says of them.
import { counted, isDeleting, isTrue, type KubeObject } from "@orrery/model";
import type { Machine, Replicas } from "../api/index.ts";
import { type Finding, whether } from "../conditions.ts";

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

export const inWords = ({ replicas, upToDateReplicas, availableReplicas }: Required<Replicas>): string =>
  `sees ${counted(replicas, "Machine")}, ${upToDateReplicas} up to date, ${availableReplicas} available`;
