import { isDeleting, type KubeObject } from "@orrery/model";
import { builtInRules } from "./built-in.ts";
import { byConvention, customRules } from "./custom.ts";
import type { Standing } from "./standing.ts";

const RULES = new Map([...builtInRules, ...customRules]);

/** A custom kind's phase or reason can be any text. */
const LONGEST_STATUS = 60;

export function standingOf(resource: string, object: KubeObject): Standing {
  if (isDeleting(object)) return { health: "deleting", status: "Terminating" };
  const { health, status } = (RULES.get(resource) ?? byConvention)(object);
  return { health, status: status.slice(0, LONGEST_STATUS) };
}
