import type { KubeObject } from "@orrery/model";
import type { Health } from "@orrery/ui-protocol";

/** How an object is doing. */
export interface Standing {
  readonly health: Health;
  readonly status: string;
}

export type Rule = (object: KubeObject) => Standing;

const standing =
  (health: Health) =>
  (status = ""): Standing => ({ health, status });

export const healthy = standing("healthy");
export const progressing = standing("progressing");
export const failing = standing("failing");
export const done = standing("done");
export const plain = standing("plain");

/** Of anything that keeps a number of things ready. */
export interface Counts {
  readonly wanted: number;
  readonly existing: number;
  readonly ready: number;
  /** Left out by a kind that does not roll out. */
  readonly updated?: number;
}

export function counted({ wanted, existing, ready, updated = existing }: Counts): Standing {
  if (wanted === 0 && existing === 0) return done("scaled to 0");
  const status = `${ready}/${wanted} ready${updated < existing ? `, ${updated} updated` : ""}`;
  return ready >= wanted && existing === wanted && updated >= wanted ? healthy(status) : progressing(status);
}

export const scheduled = (isSuspended: boolean, active: number): Standing =>
  isSuspended ? plain("suspended") : healthy(active > 0 ? `${active} active` : "waiting");
