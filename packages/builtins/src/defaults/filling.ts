import { equal, type Labels, roundUpToMilli } from "@orrery/model";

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
  const changed = fields.flatMap((field) => {
    const given: Labels | undefined = value[field];
    if (!given) return [];
    const amounts = Object.fromEntries(Object.entries(given).map(([name, amount]) => [name, roundUpToMilli(amount)]));
    return equal(amounts, given) ? [] : [[field, amounts]];
  });
  return changed.length === 0 ? value : { ...value, ...Object.fromEntries(changed) };
}
