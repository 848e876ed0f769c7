import type { Actor } from "@orrery/kernel";
import { counted, formatDuration } from "@orrery/model";
import { describeFault, type Fault } from "@orrery/world";

export const FAULT_TYPES = ["lag", "crash", "api", "partition"] as const;
export type FaultType = (typeof FAULT_TYPES)[number];

/** A place in a scenario. */
export interface Position {
  /** From 1. */
  readonly step: number;
  /** Of a step with `repeat`, from 0. Left out for the first. */
  readonly round?: number;
}

/** A fault that begins with a step, and heals by itself. Times are in milliseconds. */
export interface TimedFault extends Position {
  readonly fault: Fault;
  readonly cluster?: string;
  /** How far into a step that moves time it begins. */
  readonly after?: number;
  readonly lasts: number;
}

/** A reordering: an actor waits while others go on. No time passes. */
export interface Hold extends Position {
  readonly hold: Actor;
  /** Which of its tasks, counted from 1 since the step began, is the first to wait. */
  readonly from: number;
  /** For how many tasks of others it waits, unless they run out sooner. */
  readonly tasks: number;
}

/** It says where it strikes in the scenario's own terms, so it keeps its meaning when another is taken away. */
export type Disturbance = TimedFault | Hold;

/** With its scenario, all that decides a run. */
export type Plan = readonly Disturbance[];

/** The longest hold. It has an end, since a controller that keeps running into conflicts is never quiet. */
export const UNTIL_QUIET = 1000;

export const isFault = (disturbance: Disturbance): disturbance is TimedFault => "fault" in disturbance;

export const isAt = (a: Position, b: Position): boolean => a.step === b.step && (a.round ?? 0) === (b.round ?? 0);

const describePosition = ({ step, round }: Position): string =>
  round ? `step ${step} (round ${round + 1})` : `step ${step}`;

function describeHold({ hold, from, tasks }: Hold, where: string): string {
  const [who, turn] =
    "controller" in hold ? [`the controller ${hold.controller}`, "task"] : [`the watch on ${hold.resource}`, "event"];
  const start = from > 1 ? `after ${counted(from - 1, turn)}, ` : "";
  const end = tasks >= UNTIL_QUIET ? "until all else is done" : `for ${counted(tasks, "task")} of others`;
  return `${start}${who}${where} is held back ${end}`;
}

/** In words. A world of one cluster has no need of its name. */
export function describeDisturbance(disturbance: Disturbance, { namesCluster = true } = {}): string {
  const cluster = isFault(disturbance) ? disturbance.cluster : disturbance.hold.cluster;
  const where = namesCluster && cluster !== undefined ? ` in ${cluster}` : "";
  const position = describePosition(disturbance);
  if (!isFault(disturbance)) return `in ${position}, ${describeHold(disturbance, where)}`;
  const { fault, after } = disturbance;
  return `${after ? `${formatDuration(after)} into ${position}` : `as ${position} begins`}${where}, ${describeFault(fault)}`;
}
