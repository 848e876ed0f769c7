// Upstream moves a part that all versions have alike up into the spec, and reports its faults there, once.
import { dns1035Label, equal, type FieldError, type FieldErrors, invalid, isRecord, required } from "@orrery/model";
import type { CustomResourceDefinition, DefinitionSpec, Version } from "../definition.ts";
import type { JsonSchema } from "../json-schema.ts";
import { ruleChecks } from "../rules/index.ts";
import { checkSchema, schemaWarnings } from "../structural/index.ts";
import { validateColumn, validateScalePaths, validateSelectableFields } from "./paths.ts";

const PARTS = ["schema", "subresources", "additionalPrinterColumns", "selectableFields"] as const;
type Part = (typeof PARTS)[number];

const MAX_WARNING_BYTES = 256;

const isShared = (versions: readonly Version[], part: Part): boolean =>
  versions.every((version) => equal(version[part], versions[0]?.[part]));

export function labelFaults(path: string, name: string): FieldError[] {
  const faults = dns1035Label(name);
  return faults.length > 0 ? [invalid(path, name, faults.join(","))] : [];
}

/** `owners` are the versions that have these parts: one, or all. */
function* validateParts(
  owners: readonly Version[],
  parts: readonly Part[],
  path: string,
  old?: DefinitionSpec,
): FieldErrors {
  const [version] = owners;
  if (!version) return;
  const schema = version.schema?.openAPIV3Schema;
  if (parts.includes("schema") && schema) {
    const hasStatus = owners.some(({ subresources }) => subresources?.status);
    const before = old?.versions?.find(({ name }) => name === version.name)?.schema?.openAPIV3Schema;
    const at = `${path}.${path === "spec" ? "validation" : "schema"}.openAPIV3Schema`;
    yield* checkSchema(schema, at, { hasStatus, old: before, rules: ruleChecks(schema, at) });
  }
  const { scale } = version.subresources ?? {};
  if (parts.includes("subresources") && scale) yield* validateScalePaths(scale, `${path}.subresources.scale`);
  if (parts.includes("additionalPrinterColumns")) {
    for (const [index, column] of version.additionalPrinterColumns?.entries() ?? [])
      yield* validateColumn(column, `${path}.additionalPrinterColumns[${index}]`);
  }
  if (parts.includes("selectableFields") && version.selectableFields) {
    const at = `${path}.selectableFields`;
    // Fields that were moved up find no schema unless that was moved too.
    if (schema && isShared(owners, "schema")) yield* validateSelectableFields(version.selectableFields, schema, at);
    else if (path === "spec") yield invalid(at, "", "may only be set when validations.schema is included");
    else yield invalid(at, "", "may only be set when `version.schema.openAPIV3Schema` is not included");
  }
}

function* validateDeprecation({ deprecated, deprecationWarning: text }: Version, path: string): FieldErrors {
  if (text === undefined) return;
  if (!deprecated) return yield invalid(path, text, "can only be set for deprecated versions");
  if (Buffer.byteLength(text) > MAX_WARNING_BYTES)
    yield invalid(path, text, `must be <= ${MAX_WARNING_BYTES} characters long`);
  if (text === "") yield invalid(path, text, "must not be an empty string");
  const index = text.search(/(?! )[\p{C}\p{Z}]/u);
  if (index < 0) return;
  const where = `non-printable character found at index ${Buffer.byteLength(text.slice(0, index))}`;
  yield invalid(path, text, `must only contain printable UTF-8 characters; ${where}`);
}

function hasDefaults({ default: value, properties = {}, items, additionalProperties }: JsonSchema): boolean {
  const inner = [...Object.values(properties), items, additionalProperties];
  return value !== undefined || inner.some((schema) => isRecord(schema) && hasDefaults(schema));
}

/** The versions as upstream prints them in an error. */
function goForm(versions: readonly Version[]): unknown {
  const own = (version: Version, part: Part) => (isShared(versions, part) ? null : (version[part] ?? null));
  return versions.map((version) => ({
    Name: version.name,
    Served: version.served,
    Storage: version.storage,
    Deprecated: version.deprecated ?? false,
    DeprecationWarning: version.deprecationWarning ?? null,
    Schema: own(version, "schema"),
    Subresources: own(version, "subresources"),
    AdditionalPrinterColumns: own(version, "additionalPrinterColumns"),
    SelectableFields: own(version, "selectableFields"),
  }));
}

export function* validateVersions(spec: DefinitionSpec, old: DefinitionSpec | undefined): FieldErrors {
  const versions = spec.versions ?? [];
  if (spec.preserveUnknownFields && versions.some(({ schema }) => hasDefaults(schema?.openAPIV3Schema ?? {})))
    yield invalid("spec.preserveUnknownFields", true, "must be false in order to use defaults in the schema");
  for (const [index, { schema }] of versions.entries()) {
    if (!schema?.openAPIV3Schema) yield required(`spec.versions[${index}].schema.openAPIV3Schema`);
  }
  const ownParts = PARTS.filter((part) => !isShared(versions, part));
  for (const [index, version] of versions.entries()) {
    const path = `spec.versions[${index}]`;
    yield* labelFaults(`${path}.name`, version.name);
    yield* validateDeprecation(version, `${path}.deprecationWarning`);
    yield* validateParts([version], ownParts, path, old);
  }
  if (new Set(versions.map(({ name }) => name)).size < versions.length)
    yield invalid("spec.versions", goForm(versions), "must contain unique version names");
  if (versions.filter(({ storage }) => storage).length !== 1)
    yield invalid("spec.versions", goForm(versions), "must have exactly one version marked as storage version");
  if (versions[0]?.name) yield* labelFaults("spec.version", versions[0].name);
}

function warningsOf({ spec }: CustomResourceDefinition): string[] {
  return (spec.versions ?? []).flatMap(({ schema }) => schemaWarnings(schema?.openAPIV3Schema ?? {}));
}

/** An update is told only of what it brings. */
export function definitionWarnings(definition: CustomResourceDefinition, old?: CustomResourceDefinition): string[] {
  const known = new Set(old && warningsOf(old));
  return warningsOf(definition).filter((warning) => !known.has(warning));
}

export function validateSharedParts(spec: DefinitionSpec, old: DefinitionSpec | undefined): FieldErrors {
  const versions = spec.versions ?? [];
  return validateParts(
    versions,
    PARTS.filter((part) => isShared(versions, part)),
    "spec",
    old,
  );
}
