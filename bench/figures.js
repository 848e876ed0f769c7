export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

export async function repeated(times, measure) {
  const results = [];
  for (let round = 0; round < times; round++) results.push(await measure(round));
  return results;
}

export const duration = (ms) => (ms < 1000 ? `${ms.toPrecision(3)} ms` : `${(ms / 1000).toPrecision(3)} s`);

export const size = (bytes) => `${Math.round(bytes / 2 ** 20)} MiB`;

/** A row of the report for work that Orrery should do `goal` times faster than the real control plane. */
export function race(work, ours, theirs, goal) {
  return {
    work,
    orrery: duration(ours),
    peer: `real: ${duration(theirs)}`,
    ratio: `${(theirs / ours).toFixed(1)}× faster`,
    goal: `${goal}× faster`,
    isMet: theirs / ours >= goal,
  };
}

/** A row of the report for memory that should stay under `goal` MiB. */
export function footprint(work, ours, theirs, goal) {
  return {
    work,
    orrery: size(ours),
    peer: `real: ${size(theirs)}`,
    ratio: `${(theirs / ours).toFixed(1)}× smaller`,
    goal: `under ${goal} MiB`,
    isMet: ours < goal * 2 ** 20,
  };
}

/** A row of the report for ten times the work, which should cost at most twelve times as much. */
export function tenfold(work, small, large, format = duration) {
  return {
    work,
    orrery: format(large),
    peer: `a tenth of it: ${format(small)}`,
    ratio: `${(large / small).toFixed(1)}×`,
    goal: "at most 12×",
    isMet: large / small <= 12,
  };
}
