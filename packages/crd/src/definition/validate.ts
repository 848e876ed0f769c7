import {
  dns1035Label,
  dnsSubdomain,
  type FieldError,
  type FieldErrors,
  invalid,
  isTrue,
  oneOf,
  required,
} from "@orrery/model";
import type { CustomResourceDefinition, DefinitionSpec, Names } from "../definition.ts";
import { validateApproval } from "./approval.ts";
import { validateConversion } from "./conversion.ts";
import { labelFaults, validateSharedParts, validateVersions } from "./versions.ts";

function* validateNames(names: Names, path: string): FieldErrors {
  for (const field of ["plural", "singular"] as const) {
    if (names[field]) yield* labelFaults(`${path}.${field}`, names[field]);
  }
  for (const field of ["kind", "listKind"] as const) {
    const faults = names[field] ? dns1035Label(names[field].toLowerCase()) : [];
    if (faults.length > 0)
      yield invalid(
        `${path}.${field}`,
        names[field],
        `may have mixed case, but should otherwise match: ${faults.join(",")}`,
      );
  }
  for (const [index, name] of names.shortNames?.entries() ?? [])
    yield* labelFaults(`${path}.shortNames[${index}]`, name);
  if (names.kind && names.kind === names.listKind)
    yield invalid(`${path}.listKind`, names.listKind, "kind and listKind may not be the same");
  for (const [index, name] of names.categories?.entries() ?? [])
    yield* labelFaults(`${path}.categories[${index}]`, name);
}

function* validateGroup(group: string): FieldErrors {
  const faults = dnsSubdomain(group);
  if (!group) yield required("spec.group");
  else if (faults.length > 0) yield invalid("spec.group", group, faults.join(","));
  else if (!group.includes(".")) yield invalid("spec.group", group, "should be a domain with at least one dot");
}

function* validateSpec(spec: DefinitionSpec, old: DefinitionSpec | undefined): FieldErrors {
  yield* validateGroup(spec.group);
  yield* spec.scope ? oneOf("spec.scope", spec.scope, ["Cluster", "Namespaced"]) : [required("spec.scope")];
  yield* validateVersions(spec, old);
  for (const field of ["plural", "singular", "kind", "listKind"] as const) {
    if (!spec.names[field]) yield required(`spec.names.${field}`);
  }
  yield* validateNames(spec.names, "spec.names");
  yield* validateSharedParts(spec, old);
  yield* validateConversion(spec);
}

function* validateChange(
  { spec }: CustomResourceDefinition,
  { spec: old, status }: CustomResourceDefinition,
): FieldErrors {
  const immutable = (path: string, value: string, before: string): FieldError[] =>
    value === before ? [] : [invalid(path, value, "field is immutable")];
  // Until it is established, nothing can have been stored under these.
  if (isTrue(status, "Established")) {
    yield* immutable("spec.scope", spec.scope, old.scope);
    yield* immutable("spec.names.kind", spec.names.kind, old.names.kind);
  }
  yield* immutable("spec.group", spec.group, old.group);
  yield* immutable("spec.names.plural", spec.names.plural, old.names.plural);
}

function* validateStoredVersions({ spec, status: { storedVersions: stored } }: CustomResourceDefinition): FieldErrors {
  const path = "status.storedVersions";
  if (!stored?.length) return yield invalid(path, stored, "must have at least one stored version");
  const versions = spec.versions ?? [];
  for (const { name, storage } of versions) {
    if (storage && !stored.includes(name)) yield invalid(path, stored, `must have the storage version ${name}`);
  }
  for (const [index, name] of stored.entries()) {
    if (versions.some((version) => version.name === name)) continue;
    yield invalid(
      `${path}[${index}]`,
      name,
      `missing from spec.versions; ${name} was previously a storage version, and must remain in spec.versions until a ` +
        `storage migration ensures no data remains persisted in ${name} and removes ${name} from status.storedVersions`,
    );
  }
}

export const validateDefinitionStatus = ({ status }: CustomResourceDefinition): FieldErrors =>
  validateNames(status.acceptedNames, "status.acceptedNames");

export function* validateDefinition(definition: CustomResourceDefinition, old?: CustomResourceDefinition): FieldErrors {
  const { metadata, spec } = definition;
  for (const field of old ? [] : (["generateName", "name"] as const)) {
    if (metadata[field] && metadata[field] !== `${spec.names.plural}.${spec.group}`)
      yield invalid(`metadata.${field}`, metadata[field], 'must be spec.names.plural+"."+spec.group');
  }
  if (spec !== old?.spec) yield* validateSpec(spec, old?.spec);
  if (old) yield* validateChange(definition, old);
  yield* validateDefinitionStatus(definition);
  yield* validateStoredVersions(definition);
  yield* validateApproval(definition, old);
  if (spec.preserveUnknownFields) {
    const advice = "set x-kubernetes-preserve-unknown-fields to true in spec.versions[*].schema instead";
    yield invalid("spec.preserveUnknownFields", true, `cannot set to true, ${advice}`);
  }
}
