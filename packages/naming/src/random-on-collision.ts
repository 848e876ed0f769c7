import { GENERATED_NAME } from "@orrery/model";
import { hashOf } from "./name-hash.ts";
import type { NameLimit, NameScheme } from "./site.ts";

/** The usual name, and only if that is taken, five random characters after it. */
export const randomOnCollision = <Inputs>(usual: (inputs: Inputs) => string): NameScheme<Inputs> => ({
  id: "random-on-collision",
  name: (inputs, collisionCount) =>
    collisionCount === 0 ? { name: usual(inputs) } : { generateName: `${usual(inputs)}-` },
});

/**
 * Completes a prefix as the API server would, but alike for one `seed`. So a controller that tries again, after a
 * crash or behind a stale cache, meets its first object and does not make a second.
 */
export function withRandomSuffix(prefix: string, seed: string, { maxLength }: NameLimit): string {
  const { alphabet, suffixLength } = GENERATED_NAME;
  const bytes = Buffer.from(hashOf(seed), "hex").subarray(0, suffixLength);
  const suffix = Array.from(bytes, (byte) => alphabet[byte % alphabet.length]).join("");
  return prefix.slice(0, maxLength - suffixLength) + suffix;
}
