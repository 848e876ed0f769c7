import {
  asPrefix,
  configKey,
  dnsSubdomain,
  type FieldErrors,
  invalid,
  invalidIf,
  qualifiedName,
  required,
  type Syntax,
  unsupported,
} from "@orrery/model";
import type { EnvFromSource, EnvVar, ObjectFieldSelector, ResourceFieldSelector } from "../generated/types.ts";
import { optionalName, requiredName } from "./basics.ts";

const METADATA_FIELDS = ["metadata.name", "metadata.namespace", "metadata.uid"];
const ENV_FIELDS = [
  ...METADATA_FIELDS,
  "spec.nodeName",
  "spec.serviceAccountName",
  "status.hostIP",
  "status.hostIPs",
  "status.podIP",
  "status.podIPs",
];
export const FILE_FIELDS = ["metadata.annotations", "metadata.labels", ...METADATA_FIELDS];
const CONVERTIBLE_FIELDS = new Set([
  ...ENV_FIELDS,
  ...FILE_FIELDS,
  "spec.restartPolicy",
  "spec.schedulerName",
  "status.phase",
]);
const RESOURCE_FIELDS = ["limits", "requests"].flatMap((side) =>
  ["cpu", "ephemeral-storage", "memory"].map((name) => `${side}.${name}`),
);

const BYTE_DIVISORS = "1 1k 1M 1G 1T 1P 1E 1Ki 1Mi 1Gi 1Ti 1Pi 1Ei".split(" ");

const variableName: Syntax = (name) =>
  /^[ -<>-~]*$/.test(name)
    ? []
    : ["a valid environment variable name must consist only of printable ASCII characters other than '='"];

export function* validateFieldRef(
  reference: ObjectFieldSelector,
  path: string,
  supported: readonly string[],
): FieldErrors {
  const { apiVersion, fieldPath } = reference;
  const unconvertible = (why: string) => invalid(`${path}.fieldPath`, fieldPath, `error converting fieldPath: ${why}`);
  const [, map, key = ""] = /^(metadata\.(?:labels|annotations))\['(.*)'\]$/.exec(fieldPath) ?? [];
  if (fieldPath === "") yield required(`${path}.fieldPath`);
  else if (apiVersion !== "v1") yield unconvertible(`unsupported pod version: ${apiVersion}`);
  else if (map) yield* invalidIf(path, key, qualifiedName(map.endsWith("labels") ? key : key.toLowerCase()));
  else if (fieldPath.endsWith("']")) yield unconvertible(`field label does not support subscript: ${fieldPath}`);
  else if (!CONVERTIBLE_FIELDS.has(fieldPath)) yield unconvertible(`field label not supported: ${fieldPath}`);
  else if (!supported.includes(fieldPath)) yield unsupported(`${path}.fieldPath`, fieldPath, supported);
}

export function* validateResourceRef({ resource, divisor }: ResourceFieldSelector, path: string): FieldErrors {
  if (resource === "") yield required(`${path}.resource`);
  else if (!RESOURCE_FIELDS.includes(resource) && !/^(limits|requests)\.hugepages-/.test(resource)) {
    yield unsupported(`${path}.resource`, resource, RESOURCE_FIELDS);
  }
  if (divisor === "0") return;
  if (resource.endsWith(".cpu") && divisor !== "1m" && divisor !== "1") {
    yield invalid(`${path}.divisor`, resource, "only divisor's values 1m and 1 are supported with the cpu resource");
  } else if (resource.endsWith(".memory") && !BYTE_DIVISORS.includes(divisor)) {
    const why = `only divisor's values ${BYTE_DIVISORS.join(", ")} are supported with the memory resource`;
    yield invalid(`${path}.divisor`, resource, why);
  }
}

export function* validateEnvVar({ name, value, valueFrom }: EnvVar, path: string): FieldErrors {
  yield* requiredName(`${path}.name`, name, variableName);
  if (!valueFrom) return;
  const at = `${path}.valueFrom`;
  if (valueFrom.fieldRef) yield* validateFieldRef(valueFrom.fieldRef, `${at}.fieldRef`, ENV_FIELDS);
  if (valueFrom.resourceFieldRef) yield* validateResourceRef(valueFrom.resourceFieldRef, `${at}.resourceFieldRef`);
  for (const source of ["configMapKeyRef", "secretKeyRef"] as const) {
    const reference = valueFrom[source];
    if (!reference) continue;
    yield* invalidIf(`${at}.${source}.name`, reference.name ?? "", dnsSubdomain(reference.name ?? ""));
    yield* requiredName(`${at}.${source}.key`, reference.key, configKey);
  }
  const sources = Object.keys(valueFrom).length;
  if (sources === 0)
    yield invalid(at, "", "must specify one of: `fieldRef`, `resourceFieldRef`, `configMapKeyRef` or `secretKeyRef`");
  else if (value) yield invalid(at, "", "may not be specified when `value` is not empty");
  else if (sources > 1) yield invalid(at, "", "may not have more than one field specified at a time");
}

export function* validateEnvFrom(
  { prefix, configMapRef, secretRef }: EnvFromSource,
  path: string,
  listPath: string,
): FieldErrors {
  const sourceName: Syntax = (name) => asPrefix(dnsSubdomain, name);
  yield* optionalName(`${path}.prefix`, prefix, variableName);
  if (configMapRef) yield* requiredName(`${path}.configMapRef.name`, configMapRef.name, sourceName);
  if (secretRef) yield* requiredName(`${path}.secretRef.name`, secretRef.name, sourceName);
  if (!configMapRef && !secretRef) yield invalid(listPath, "", "must specify one of: `configMapRef` or `secretRef`");
  if (configMapRef && secretRef) yield invalid(listPath, "", "may not have more than one field specified at a time");
}
