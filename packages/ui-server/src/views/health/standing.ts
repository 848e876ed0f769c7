import type { Health } from "@orrery/ui-protocol";

/** How an object is doing. */
export interface Standing {
  readonly health: Health;
  readonly status: string;
}

const standing =
  (health: Health) =>
  (status = ""): Standing => ({ health, status });

export const healthy = standing("healthy");
export const progressing = standing("progressing");
export const failing = standing("failing");
export const done = standing("done");
export const plain = standing("plain");
