const UNITS = [
  ["d", 86_400_000],
  ["h", 3_600_000],
  ["m", 60_000],
] as const;

/** In at most two units: "+1h 30m", "+2.5s". */
export function elapsed(ms: number): string {
  let rest = Math.max(ms, 0);
  const parts = UNITS.map(([unit, size]) => {
    const count = Math.floor(rest / size);
    rest %= size;
    return { count, unit: unit as string };
  });
  parts.push({ count: rest / 1000, unit: "s" });
  const first = parts.findIndex(({ count }) => count > 0);
  const shown = parts.slice(first).filter(({ count }, index) => index === 0 || (index === 1 && count > 0));
  return `+${shown.map(({ count, unit }) => `${count}${unit}`).join(" ")}`;
}
