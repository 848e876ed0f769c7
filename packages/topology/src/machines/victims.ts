import { compareText, createdAt, isDeleting, isTrue } from "@orrery/model";
import { ANNOTATIONS, type DeletionOrder, type Machine } from "../api/index.ts";

const isMarked = ({ metadata }: Machine): boolean => metadata.annotations?.[ANNOTATIONS.deleteMachine] !== undefined;

const isUnhealthy = ({ status }: Machine): boolean => !status?.nodeRef || !isTrue(status, "NodeHealthy");

const rank = (machine: Machine): number =>
  [isDeleting(machine), isMarked(machine), isUnhealthy(machine), true].indexOf(true);

/** `Random` is not: with nothing to choose by, it comes down to the name. */
const AGE_WEIGHT = { Oldest: 1, Newest: -1, Random: 0 };

/** The order in which Machines are given up. */
export const firstToGo =
  (order: DeletionOrder = "Random") =>
  (a: Machine, b: Machine): number =>
    rank(a) - rank(b) ||
    AGE_WEIGHT[order] * (createdAt(a) - createdAt(b)) ||
    compareText(a.metadata.name, b.metadata.name);
