import { type FieldError, invalid, invalidIf, nonNegative, percentage } from "@orrery/model";

type IntOrPercent = number | string;

/** A count, or a percentage of `total`. */
export function scaled(amount: IntOrPercent, total: number, round: (exact: number) => number): number {
  return typeof amount === "number" ? amount : round((Number.parseInt(amount, 10) * total) / 100);
}

export const isNone = (amount: IntOrPercent | undefined): boolean => !Number.parseInt(String(amount), 10);

export function validateIntOrPercent(path: string, amount: IntOrPercent | undefined): FieldError[] {
  return typeof amount === "string" ? invalidIf(path, amount, percentage(amount)) : nonNegative(path, amount);
}

export function atMostAll(path: string, amount: IntOrPercent | undefined): FieldError[] {
  const isOver = typeof amount === "string" && percentage(amount).length === 0 && Number.parseInt(amount, 10) > 100;
  return isOver ? [invalid(path, amount, "must not be greater than 100%")] : [];
}
