import { compareText } from "@orrery/model";

/** A number for each cluster, by name: a weight, or replicas. */
export type Shares = ReadonlyMap<string, number>;

export const total = (shares: Shares): number => [...shares.values()].reduce((sum, share) => sum + share, 0);

/** Whether the FNV-1a hash of a uid is odd. Its start and its prime are, so each odd byte flips the answer. */
const hashesOdd = (uid: string): boolean => Buffer.from(uid).reduce((bit, byte) => bit ^ (byte & 1), 1) === 1;

/**
 * Divides replicas as Webster's method divides seats: each goes to the cluster with the most weight for what it has.
 * The template's uid decides which end of the alphabet wins ties, so that one cluster does not get every odd replica.
 */
export function webster(replicas: number, weights: Shares, uid = ""): Shares {
  const sum = total(weights);
  const direction = uid !== "" && hashesOdd(uid) ? -1 : 1;
  // Each cluster is sure of its share of all but the last few, so a billion replicas take no longer than ten.
  const certain = Math.max(replicas - weights.size, 0);
  const parties = [...weights]
    .filter(([, weight]) => weight > 0)
    .map(([name, weight]) => ({ name, weight, given: Math.floor((certain * weight) / sum) }));
  if (parties.length === 0) return new Map();

  type Party = (typeof parties)[number];
  const claim = ({ weight, given }: Party) => weight / (2 * given + 1);
  const precedes = (a: Party, b: Party) =>
    (claim(b) - claim(a) || a.given - b.given || direction * compareText(a.name, b.name)) < 0;
  for (let left = parties.reduce((rest, { given }) => rest - given, replicas); left > 0; left--) {
    parties.reduce((best, party) => (precedes(party, best) ? party : best)).given++;
  }
  return new Map(parties.map(({ name, given }) => [name, given]));
}
