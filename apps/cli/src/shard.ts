import { InputError } from "@orrery/model";

export interface Shard {
  /** From 1. */
  readonly index: number;
  readonly count: number;
}

export function shardOf(written = "1/1"): Shard {
  const [index = 0, count = 0] = /^(\d+)\/(\d+)$/.exec(written)?.slice(1).map(Number) ?? [];
  if (index < 1 || index > count || !Number.isSafeInteger(count))
    throw new InputError(`--shard takes I/N with I from 1 to N, not ${JSON.stringify(written)}`);
  return { index, count };
}

/** The places that a shard has among so many, from 0. */
export function* placesIn({ index, count }: Shard, total: number): Iterable<number> {
  for (let place = index - 1; place < total; place += count) yield place;
}

export const sizeOf = ({ index, count }: Shard, total: number): number => Math.ceil((total - index + 1) / count);
