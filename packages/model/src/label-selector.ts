import { own } from "./json.ts";
import type { Labels } from "./object.ts";
import { compareText } from "./text.ts";

export interface Requirement {
  readonly key: string;
  /** `In`, `NotIn`, `Exists` or `DoesNotExist`; node selectors and queries also have `Gt` and `Lt`. */
  readonly operator: string;
  readonly values?: readonly string[];
}

export interface LabelSelector {
  readonly matchLabels?: Labels;
  readonly matchExpressions?: readonly Requirement[];
}

const asInteger = (text: string | undefined): number => (/^[-+]?\d+$/.test(text ?? "") ? Number(text) : NaN);

export function meets({ key, operator, values = [] }: Requirement, labels: Labels | undefined): boolean {
  const value = own(labels, key);
  switch (operator) {
    case "In":
      return value !== undefined && values.includes(value);
    case "NotIn":
      return value === undefined || !values.includes(value);
    case "Exists":
      return value !== undefined;
    case "DoesNotExist":
      return value === undefined;
    case "Gt":
      return asInteger(value) > asInteger(values[0]);
    case "Lt":
      return asInteger(value) < asInteger(values[0]);
    default:
      return false;
  }
}

export function hasLabels(wanted: Labels | undefined, labels: Labels | undefined): boolean {
  for (const key in wanted) if (labels?.[key] !== wanted[key]) return false;
  return true;
}

/** An empty selector selects everything. */
export function selects({ matchLabels, matchExpressions }: LabelSelector, labels: Labels | undefined): boolean {
  return hasLabels(matchLabels, labels) && (matchExpressions?.every((wanted) => meets(wanted, labels)) ?? true);
}

function formatRequirement({ key, operator, values = [] }: Requirement): string {
  if (operator === "Exists") return key;
  if (operator === "DoesNotExist") return `!${key}`;
  if (operator === "Gt" || operator === "Lt") return `${key}${operator === "Gt" ? ">" : "<"}${values.join("")}`;
  return `${key} ${operator.toLowerCase()} (${values.toSorted(compareText).join(",")})`;
}

/** The form that `kubectl -l` takes. */
export function formatSelector({ matchLabels = {}, matchExpressions = [] }: LabelSelector): string {
  return [
    ...Object.entries(matchLabels).map(([key, value]) => ({ key, text: `${key}=${value}` })),
    ...matchExpressions.map((requirement) => ({ key: requirement.key, text: formatRequirement(requirement) })),
  ]
    .toSorted((a, b) => compareText(a.key, b.key))
    .map(({ text }) => text)
    .join(",");
}
