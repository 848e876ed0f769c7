export const isInt64 = (whole: bigint): boolean => BigInt.asIntN(64, whole) === whole;

/** The most that `toFixed` gives. */
export const MAX_DECIMALS = 100;

/** Go's `%g`, and `%v` of a float64: the shortest digits, with an exponent below 1e-4 and from `1e${exponentFrom}` up. */
export function goFloat(real: number, exponentFrom = 6): string {
  if (!Number.isFinite(real)) return Number.isNaN(real) ? "NaN" : real > 0 ? "+Inf" : "-Inf";
  if (Object.is(real, -0)) return "-0";
  const scientific = real.toExponential();
  const exponent = Number(scientific.split("e")[1]);
  return exponent < -4 || exponent >= exponentFrom ? scientific.replace(/(?<=e.)\d$/, "0$&") : String(real);
}

/** Go's `%.Nf`. Unlike `toFixed`, it has no exponent, and rounds an exact tie such as 2.25 to the even digit. */
export function goFixed(real: number, decimals: number): string {
  if (Math.abs(real) >= 1e21) return BigInt(real) + (0).toFixed(decimals).slice(1);
  const exact = real.toFixed(MAX_DECIMALS);
  const cut = exact.indexOf(".") + 1 + decimals;
  const down = exact.slice(0, cut).replace(/\.$/, "");
  return /^50*$/.test(exact.slice(cut)) && /[02468]$/.test(down) ? down : real.toFixed(decimals);
}
