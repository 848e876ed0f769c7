import { InputError } from "@orrery/model";
import type { Naming } from "@orrery/naming";

const MAX_COLLISIONS = 100;

/** Only an expression can ignore both the hash and the count, and then the count would rise for ever. */
export function nextCollisionCount({ origin }: Naming, taken: string, count = 0): number {
  if (count < MAX_COLLISIONS || origin.scheme === "upstream") return count + 1;
  throw new InputError(
    `the ${origin.site} scheme ${origin.scheme} still gives the taken name "${taken}" for ` +
      `${JSON.stringify(origin.inputs)} after ${count} collisions; let it use hash or collisionCount`,
  );
}
