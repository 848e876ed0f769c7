import { validateLabelSelector } from "@orrery/apiserver";
import {
  dnsLabel,
  dnsSubdomain,
  duplicate,
  type FieldError,
  type FieldErrors,
  forbidden,
  invalid,
  invalidIf,
  labelValue,
  oneOf,
  qualifiedName,
  required,
} from "@orrery/model";
import type {
  Affinity,
  NodeSelector,
  NodeSelectorTerm,
  PodAffinityTerm,
  Toleration,
  TopologySpreadConstraint,
} from "../generated/types.ts";
import { itemsAt, optionalName, validateName } from "./basics.ts";

export const TAINT_EFFECTS = ["NoSchedule", "PreferNoSchedule", "NoExecute"];

export const REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution";
export const PREFERRED = "preferredDuringSchedulingIgnoredDuringExecution";

const validateWeight = (path: string, weight: number): FieldError[] =>
  weight < 1 || weight > 100 ? [invalid(`${path}.weight`, weight, "must be in the range 1-100")] : [];

function* validateNodeTerm(
  { matchExpressions, matchFields }: NodeSelectorTerm,
  path: string,
  isRequired: boolean,
): FieldErrors {
  for (const [{ key, operator, values = [] }, at] of itemsAt(`${path}.matchExpressions`, matchExpressions)) {
    if (operator === "In" || operator === "NotIn") {
      if (values.length === 0) yield required(`${at}.values`, "must be specified when `operator` is 'In' or 'NotIn'");
    } else if (operator === "Exists" || operator === "DoesNotExist") {
      if (values.length > 0)
        yield forbidden(`${at}.values`, "may not be specified when `operator` is 'Exists' or 'DoesNotExist'");
    } else if (operator === "Gt" || operator === "Lt") {
      if (values.length !== 1)
        yield required(`${at}.values`, "must be specified single value when `operator` is 'Lt' or 'Gt'");
    } else yield invalid(`${at}.operator`, operator, "not a valid selector operator");
    yield* invalidIf(`${at}.key`, key, qualifiedName(key));
    for (const [value, place] of itemsAt(`${at}.values`, isRequired ? values : []))
      yield* validateName(place, value, labelValue);
  }
  for (const [{ key, operator, values = [] }, at] of itemsAt(`${path}.matchFields`, matchFields)) {
    if (operator !== "In" && operator !== "NotIn")
      yield invalid(`${at}.operator`, operator, "not a valid selector operator");
    else if (values.length !== 1) {
      yield required(
        `${at}.values`,
        "must be only one value when `operator` is 'In' or 'NotIn' for node field selector",
      );
    }
    if (key !== "metadata.name") yield invalid(`${at}.key`, key, "not a valid field selector key");
    else for (const [value, place] of itemsAt(`${at}.values`, values)) yield* validateName(place, value, dnsSubdomain);
  }
}

export function* validateNodeSelector({ nodeSelectorTerms: terms }: NodeSelector, path: string): FieldErrors {
  if (!terms) yield required(`${path}.nodeSelectorTerms`, "must have at least one node selector term");
  for (const [term, at] of itemsAt(`${path}.nodeSelectorTerms`, terms)) yield* validateNodeTerm(term, at, true);
}

function* validateLabelKeys(term: Omit<PodAffinityTerm, "topologyKey">, path: string): FieldErrors {
  for (const field of ["matchLabelKeys", "mismatchLabelKeys"] as const) {
    if (!term[field]) continue;
    if (!term.labelSelector) yield forbidden(`${path}.${field}`, "must not be specified when labelSelector is not set");
    else for (const [key, at] of itemsAt(`${path}.${field}`, term[field])) yield* validateName(at, key, qualifiedName);
  }
}

function* validatePodTerm(term: PodAffinityTerm, path: string): FieldErrors {
  const { labelSelector, namespaceSelector, namespaces = [], topologyKey } = term;
  yield* validateLabelSelector(labelSelector, `${path}.labelSelector`);
  yield* validateLabelSelector(namespaceSelector, `${path}.namespaceSelector`);
  for (const name of namespaces) yield* validateName(`${path}.namespace`, name, dnsLabel);
  yield* validateLabelKeys(term, path);
  if (topologyKey === "") yield required(`${path}.topologyKey`, "can not be empty");
  yield* invalidIf(`${path}.topologyKey`, topologyKey, qualifiedName(topologyKey));
}

export function* validateAffinity(affinity: Affinity, path: string): FieldErrors {
  const nodes = affinity.nodeAffinity ?? {};
  if (nodes[REQUIRED]) yield* validateNodeSelector(nodes[REQUIRED], `${path}.nodeAffinity.${REQUIRED}`);
  for (const [{ weight, preference }, at] of itemsAt(`${path}.nodeAffinity.${PREFERRED}`, nodes[PREFERRED])) {
    yield* validateWeight(at, weight);
    yield* validateNodeTerm(preference, `${at}.preference`, false);
  }
  for (const side of ["podAffinity", "podAntiAffinity"] as const) {
    const pods = affinity[side] ?? {};
    for (const [term, at] of itemsAt(`${path}.${side}.${REQUIRED}`, pods[REQUIRED])) yield* validatePodTerm(term, at);
    for (const [{ weight, podAffinityTerm }, at] of itemsAt(`${path}.${side}.${PREFERRED}`, pods[PREFERRED])) {
      yield* validateWeight(at, weight);
      yield* validatePodTerm(podAffinityTerm, `${at}.podAffinityTerm`);
    }
  }
}

export function* validateTolerations(tolerations: readonly Toleration[] | undefined, path: string): FieldErrors {
  for (const [toleration, at] of itemsAt(path, tolerations)) {
    const { key, operator = "", value = "", effect, tolerationSeconds } = toleration;
    yield* optionalName(`${at}.key`, key, qualifiedName);
    if (!key && operator !== "Exists") {
      yield invalid(
        `${at}.operator`,
        operator,
        'operator must be Exists when `key` is empty, which means "match all values and all keys"',
      );
    }
    if (tolerationSeconds !== undefined && effect !== "NoExecute") {
      yield invalid(`${at}.effect`, effect ?? "", "effect must be 'NoExecute' when `tolerationSeconds` is set");
    }
    if (operator === "Exists") {
      if (value) yield invalid(`${at}.operator`, value, "value must be empty when `operator` is 'Exists'");
    } else if (operator === "" || operator === "Equal") {
      const faults = labelValue(value);
      if (faults.length > 0) yield invalid(`${at}.operator`, value, faults.join(";"));
    } else yield* oneOf(`${at}.operator`, operator, ["Equal", "Exists"]);
    yield* oneOf(`${at}.effect`, effect, TAINT_EFFECTS);
  }
}

export function* validateSpread(constraints: readonly TopologySpreadConstraint[], path: string): FieldErrors {
  for (const [index, constraint] of constraints.entries()) {
    const { maxSkew, topologyKey, whenUnsatisfiable, minDomains, labelSelector } = constraint;
    const at = `${path}[${index}]`;
    if (maxSkew <= 0) yield invalid(`${at}.maxSkew`, maxSkew, "must be greater than zero");
    if (topologyKey === "") yield required(`${at}.topologyKey`, "can not be empty");
    yield* oneOf(`${at}.whenUnsatisfiable`, whenUnsatisfiable, ["DoNotSchedule", "ScheduleAnyway"]);
    const isRepeated = constraints.some(
      (other, place) =>
        place > index && other.topologyKey === topologyKey && other.whenUnsatisfiable === whenUnsatisfiable,
    );
    if (isRepeated) yield duplicate(`${at}.{topologyKey, whenUnsatisfiable}`, `{${topologyKey}, ${whenUnsatisfiable}}`);
    if (minDomains !== undefined && minDomains <= 0)
      yield invalid(`${at}.minDomains`, minDomains, "must be greater than zero");
    if (minDomains !== undefined && whenUnsatisfiable !== "DoNotSchedule") {
      yield invalid(
        `${at}.minDomains`,
        minDomains,
        `can only use minDomains if whenUnsatisfiable=DoNotSchedule, not ${whenUnsatisfiable}`,
      );
    }
    for (const policy of ["nodeAffinityPolicy", "nodeTaintsPolicy"] as const)
      yield* oneOf(`${at}.${policy}`, constraint[policy], ["Honor", "Ignore"]);
    yield* validateLabelKeys(constraint, at);
    yield* validateLabelSelector(labelSelector, `${at}.labelSelector`);
  }
}
