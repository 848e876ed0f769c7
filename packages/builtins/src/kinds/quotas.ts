import { statusPart } from "@orrery/apiserver";
import {
  compareQuantities,
  duplicate,
  equal,
  type FieldErrors,
  forbidden,
  invalid,
  invalidIf,
  own,
  qualifiedName,
  required,
  sortedEntries,
  withMetadata,
} from "@orrery/model";
import type { LimitRange, LimitRangeItem, ResourceQuota } from "../generated/types.ts";
import { isRepeat, itemsAt } from "../validation/basics.ts";
import { validateResourceAmount, validateResourceName } from "../validation/resources.ts";
import type { Behaviour } from "./behaviour.ts";

const SCOPES = [
  "Terminating",
  "NotTerminating",
  "BestEffort",
  "NotBestEffort",
  "PriorityClass",
  "CrossNamespacePodAffinity",
  "VolumeAttributesClass",
];
const LIMIT_TYPES = ["Pod", "Container", "PersistentVolumeClaim"];

const distinct = (names: readonly string[] = []) => [...new Set(names)].toSorted();

function* validateQuotas(path: string, amounts: Readonly<Record<string, string>> | undefined): FieldErrors {
  for (const [name, amount] of sortedEntries(amounts)) {
    yield* validateResourceName(`${path}[${name}]`, name, "quota");
    yield* validateResourceAmount(`${path}[${name}]`, name, amount);
  }
}

export const quotaBehaviour: Behaviour<ResourceQuota> = {
  subresources: {
    status: statusPart(({ status: { hard, used } }) => [
      ...validateQuotas("status.hard", hard),
      ...validateQuotas("status.used", used),
    ]),
  },
  returnsDeleted: true,

  *validate({ spec: { hard, scopes } }, old) {
    yield* validateQuotas("spec.hard", hard);
    for (const scope of scopes ?? [])
      if (!SCOPES.includes(scope)) yield invalid("spec.scopes", scopes, "unsupported scope");
    if (old && !equal(distinct(scopes), distinct(old.spec.scopes)))
      yield invalid("spec.scopes", scopes, "field is immutable");
  },
};

const BOUND_NAMES = { min: "min", max: "max", default: "default", defaultRequest: "default request" };

/** Pairs of bounds that must be in order, and the one that upstream blames and shows when they are not. */
const ORDERED_BOUNDS = [
  { low: "min", high: "max", blamed: "min", shown: "min" },
  { low: "min", high: "defaultRequest", blamed: "defaultRequest", shown: "defaultRequest" },
  { low: "defaultRequest", high: "max", blamed: "defaultRequest", shown: "defaultRequest" },
  { low: "defaultRequest", high: "default", blamed: "defaultRequest", shown: "defaultRequest" },
  { low: "min", high: "default", blamed: "default", shown: "min" },
  { low: "default", high: "max", blamed: "default", shown: "max" },
] as const;

function* validateBounds(item: LimitRangeItem, path: string): FieldErrors {
  for (const name of Object.keys({ ...item.min, ...item.max, ...item.default, ...item.defaultRequest })) {
    for (const { low, high, blamed, shown } of ORDERED_BOUNDS) {
      const [least, most] = [own(item[low], name), own(item[high], name)];
      if (!least || !most || compareQuantities(least, most) <= 0) continue;
      const highName = low === "defaultRequest" && high === "default" ? "default limit" : BOUND_NAMES[high];
      const why = `${BOUND_NAMES[low]} value ${least} is greater than ${highName} value ${most}`;
      yield invalid(`${path}.${blamed}[${name}]`, own(item[shown], name), why);
    }
  }
}

/** What a limit may be set on depends on its type. */
function* validateLimited(item: LimitRangeItem, path: string): FieldErrors {
  const { type } = item;
  const use = type === "Pod" || type === "Container" ? "containers" : undefined;
  for (const bound of ["max", "min", "default", "defaultRequest", "maxLimitRequestRatio"] as const) {
    if (type === "Pod" && bound.startsWith("default") && item[bound])
      yield forbidden(`${path}.${bound}`, "may not be specified when `type` is 'Pod'");
    else for (const name in item[bound]) yield* validateResourceName(`${path}.${bound}[${name}]`, name, use);
  }
  if (type === "PersistentVolumeClaim" && !item.min?.storage && !item.max?.storage) {
    yield required(`${path}.limits`, "either minimum or maximum storage value is required, but neither was provided");
  }
}

export const limitRangeBehaviour: Behaviour<LimitRange> = {
  createsOnUpdate: true,
  // Alone among the kinds, it needs no name.
  prepare: (range) => (range.metadata.name ? range : withMetadata(range, { name: range.metadata.uid })),

  *validate({ spec }) {
    const types = new Set<string>();
    for (const [item, at] of itemsAt("spec.limits", spec.limits)) {
      const { type } = item;
      const faults = qualifiedName(type);
      yield* invalidIf(`${at}.type`, type, faults);
      if (faults.length === 0 && !type.includes("/") && !LIMIT_TYPES.includes(type)) {
        yield invalid(`${at}.type`, type, "must be a standard limit type or fully qualified");
      }
      if (isRepeat(types, type)) yield duplicate(`${at}.type`, type);
      yield* validateLimited(item, at);
      yield* validateBounds(item, at);
    }
  },
};
