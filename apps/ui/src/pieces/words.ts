/** "2026-01-01 00:05:00". Virtual time is in UTC, wherever the page is read. */
export function dateAndTime(time: number): string {
  return new Date(time).toISOString().slice(0, 19).replace("T", " ");
}

/** "00:05:00". */
export function timeOfDay(time: number): string {
  return dateAndTime(time).slice(11);
}

const UNITS = [
  ["d", 86_400_000, Infinity],
  ["h", 3_600_000, 24],
  ["m", 60_000, 60],
  ["s", 1000, 60],
  ["ms", 1, 1000],
] as const;

/** "1h 5m": the largest unit, and the next. */
export function duration(milliseconds: number): string {
  const largest = UNITS.findIndex(([, size]) => milliseconds >= size);
  if (largest < 0) return "0s";
  return UNITS.slice(largest, largest + 2)
    .map(([unit, size, limit]) => ({ unit, amount: Math.floor(milliseconds / size) % limit }))
    .filter(({ amount }) => amount > 0)
    .map(({ unit, amount }) => `${amount}${unit}`)
    .join(" ");
}

/** "5,000". */
export function figure(count: number): string {
  return count.toLocaleString("en");
}
