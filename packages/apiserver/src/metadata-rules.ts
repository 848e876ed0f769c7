import {
  asPrefix,
  dnsLabel,
  dnsSubdomain,
  type FieldError,
  type FieldErrors,
  forbidden,
  invalid,
  invalidIf,
  type Labels,
  type LabelSelector,
  labelValue,
  type ManagedFieldsEntry,
  nonNegative,
  type ObjectMeta,
  qualifiedName,
  rememberingValid,
  required,
  type Syntax,
  type TemplateMeta,
  tooLong,
} from "@orrery/model";
import { FOREGROUND_FINALIZER, ORPHAN_FINALIZER } from "./delete.ts";
import { validateOwners } from "./owners.ts";

const MAX_ANNOTATION_BYTES = 256 * 1024;
const MAX_SUBRESOURCE_BYTES = 256;
export const MAX_MANAGER_BYTES = 128;

const namespaceName = rememberingValid(dnsLabel);
const labelKey = rememberingValid(qualifiedName);
const annotationKey = rememberingValid((key) => qualifiedName(key.toLowerCase()));

export function validateLabels(labels: Labels | undefined, path: string): FieldErrors {
  const errors: FieldError[] = [];
  for (const key in labels) {
    const value = labels[key] as string;
    for (const fault of labelKey(key)) errors.push(invalid(path, key, fault));
    for (const fault of labelValue(value)) errors.push(invalid(path, value, fault));
  }
  return errors;
}

export function validateAnnotations(annotations: Labels | undefined, path: string): FieldErrors {
  const errors: FieldError[] = [];
  let bytes = 0;
  for (const key in annotations) {
    for (const fault of annotationKey(key)) errors.push(invalid(path, key, fault));
    bytes += Buffer.byteLength(key) + Buffer.byteLength(annotations[key] as string);
  }
  if (bytes > MAX_ANNOTATION_BYTES) errors.push(tooLong(path, MAX_ANNOTATION_BYTES));
  return errors;
}

export function* validateLabelSelector(selector: LabelSelector | null | undefined, path: string): FieldErrors {
  yield* validateLabels(selector?.matchLabels, `${path}.matchLabels`);
  for (const [index, { key, operator, values = [] }] of selector?.matchExpressions?.entries() ?? []) {
    const at = `${path}.matchExpressions[${index}]`;
    if (operator === "In" || operator === "NotIn") {
      if (values.length === 0) yield required(`${at}.values`, "must be specified when `operator` is 'In' or 'NotIn'");
    } else if (operator !== "Exists" && operator !== "DoesNotExist") {
      yield invalid(`${at}.operator`, operator, "not a valid selector operator");
    } else if (values.length > 0) {
      yield forbidden(`${at}.values`, "may not be specified when `operator` is 'Exists' or 'DoesNotExist'");
    }
    yield* invalidIf(`${at}.key`, key, qualifiedName(key));
    for (const [place, value] of values.entries()) yield* invalidIf(`${at}.values[${place}]`, value, labelValue(value));
  }
}

function* validateFinalizers(finalizers: readonly string[], path: string): FieldErrors {
  for (const finalizer of finalizers) yield* invalidIf(path, finalizer, qualifiedName(finalizer));
  if (finalizers.includes(ORPHAN_FINALIZER) && finalizers.includes(FOREGROUND_FINALIZER)) {
    yield invalid(path, finalizers, `finalizer ${ORPHAN_FINALIZER} and ${FOREGROUND_FINALIZER} cannot be both set`);
  }
}

export function* validateManager(manager: string, path: string): FieldErrors {
  if (Buffer.byteLength(manager) > MAX_MANAGER_BYTES) yield tooLong(path, MAX_MANAGER_BYTES);
  if (/^[ -~]*$/.test(manager)) return;
  // Each fault quotes the whole name, so only so much of a name is searched.
  for (const { 0: character, index } of manager.slice(0, 2 * MAX_MANAGER_BYTES).matchAll(/(?! )[\p{C}\p{Z}]/gu)) {
    const code = (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0");
    yield invalid(
      path,
      manager,
      `invalid character U+${code} (at position ${Buffer.byteLength(manager.slice(0, index))})`,
    );
  }
}

function* validateManagers(entries: readonly ManagedFieldsEntry[], path: string): FieldErrors {
  for (const [index, { manager = "", subresource = "" }] of entries.entries()) {
    yield* validateManager(manager, `${path}[${index}].manager`);
    if (Buffer.byteLength(subresource) > MAX_SUBRESOURCE_BYTES) {
      yield tooLong(`${path}[${index}].subresource`, MAX_SUBRESOURCE_BYTES);
    }
  }
}

function validateName({ name, generateName, namespace }: TemplateMeta, syntax: Syntax): FieldError[] {
  const errors = generateName ? invalidIf("metadata.generateName", generateName, asPrefix(syntax, generateName)) : [];
  if (name) errors.push(...invalidIf("metadata.name", name, syntax(name)));
  else errors.push(required("metadata.name", "name or generateName is required"));
  if (namespace) errors.push(...invalidIf("metadata.namespace", namespace, namespaceName(namespace)));
  return errors;
}

/** What `metadata` shares with `old` is known to be valid. */
export function validateMetadata(
  metadata: TemplateMeta,
  syntax: Syntax = dnsSubdomain,
  old?: ObjectMeta,
): FieldError[] {
  const { name, generateName, labels, annotations, ownerReferences, finalizers, managedFields } = metadata;
  const errors: FieldError[] = [];
  if (metadata === old) return errors;
  const add = (found: FieldErrors) => {
    for (const error of found) errors.push(error);
  };
  if (!old || name !== old.name || generateName !== old.generateName) add(validateName(metadata, syntax));
  add(nonNegative("metadata.generation", metadata.generation));
  if (labels !== old?.labels) add(validateLabels(labels, "metadata.labels"));
  if (annotations !== old?.annotations) add(validateAnnotations(annotations, "metadata.annotations"));
  if (ownerReferences !== old?.ownerReferences) add(validateOwners(ownerReferences ?? [], "metadata.ownerReferences"));
  if (finalizers !== old?.finalizers) add(validateFinalizers(finalizers ?? [], "metadata.finalizers"));
  if (managedFields !== old?.managedFields) add(validateManagers(managedFields ?? [], "metadata.managedFields"));
  return errors;
}

export function validateMetadataChange(metadata: ObjectMeta, old: ObjectMeta): FieldError[] {
  const errors: FieldError[] = [];
  if (metadata === old) return errors;
  if (old.deletionTimestamp && metadata.finalizers !== old.finalizers) {
    const added = new Set(metadata.finalizers).values();
    const quoted = [...added].filter((name) => !old.finalizers?.includes(name)).map((name) => JSON.stringify(name));
    const why = "no new finalizers can be added if the object is being deleted";
    if (quoted.length > 0) {
      errors.push(
        forbidden("metadata.finalizers", `${why}, found new finalizers []string{${quoted.toSorted().join(", ")}}`),
      );
    }
  }
  for (const field of ["uid", "deletionTimestamp", "deletionGracePeriodSeconds"] as const) {
    if (metadata[field] !== old[field])
      errors.push(invalid(`metadata.${field}`, metadata[field], "field is immutable"));
  }
  return errors;
}
