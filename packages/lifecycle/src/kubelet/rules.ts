import { matchesPattern, SECOND } from "@orrery/model";

/** How the containers of an image behave. Times are in milliseconds. */
export interface PodRule {
  /** A pattern with `*` and `?`. Every image, if left out. */
  readonly image?: string;
  readonly startAfter?: number;
  readonly runFor?: number;
  readonly exitCode?: number;
  readonly ready?: boolean;
}

export type Behaviour = Required<Omit<PodRule, "image">>;

/** A `server` is expected to run for ever, a `task` to end after a while, and an `init` container at once. */
export type Role = "server" | "task" | "init";

const TASK_TIME = 10 * SECOND;

export function behaviourOf(rules: readonly PodRule[], image: string, role: Role): Behaviour {
  const rule = rules.find((each) => matchesPattern(each.image ?? "*", image)) ?? {};
  // A server that is given an exit code is meant to exit.
  const usualTime = role === "init" ? 0 : role === "task" || rule.exitCode !== undefined ? TASK_TIME : Infinity;
  const { startAfter = 0, runFor = usualTime, exitCode = 0, ready = true } = rule;
  return { startAfter, runFor, exitCode, ready };
}
