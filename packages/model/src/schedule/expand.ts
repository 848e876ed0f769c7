import cronParser from "./cron-parser.lazy.ts";

const UNITS = ["minute", "hour", "dayOfMonth", "month", "dayOfWeek"] as const;

export type Unit = (typeof UNITS)[number];

const expanded = new Map<string, readonly number[]>();

/** The values of `FIRST-LAST/STEP`. Ranges go to cron-parser one by one, because it refuses a list that overlaps. */
export function expand(range: string, unit: Unit): readonly number[] {
  const expression = UNITS.map((each) => (each === unit ? range : "*")).join(" ");
  let values = expanded.get(expression);
  if (!values) {
    const found = cronParser().parse(expression).fields[unit].values.map(Number);
    // To cron-parser, Sunday is 7 as well as 0.
    expanded.set(expression, (values = unit === "dayOfWeek" ? found.map((day) => day % 7) : found));
  }
  return values;
}
