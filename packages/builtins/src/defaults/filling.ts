import { type Labels, roundUpToMilli } from "@orrery/model";

/** The value with those of `defaults` that it lacks, or the very value if it lacks none. */
export function filled<T extends object>(value: T, defaults: Partial<T>): T {
  const lacking = Object.entries(defaults).filter(([key, given]) => given !== undefined && !(key in value));
  return lacking.length === 0 ? value : { ...value, ...Object.fromEntries(lacking) };
}

/** Rounds the amounts in the named fields up to thousandths. */
export function rounded<Field extends string, T extends Readonly<Partial<Record<Field, Labels>>>>(
  value: T,
  ...fields: Field[]
): T {
  let result = value;
  for (const field of fields) {
    const given: Labels | undefined = value[field];
    if (!given || Object.values(given).every((amount) => roundUpToMilli(amount) === amount)) continue;
    const amounts = Object.fromEntries(Object.entries(given).map(([name, amount]) => [name, roundUpToMilli(amount)]));
    result = { ...result, [field]: amounts };
  }
  return result;
}
