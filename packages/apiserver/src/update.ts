import { ApiError, goQuote, invalid, pathSegment, keyOfObject, type KubeObject, withMetadata } from "@orrery/model";
import { normalize } from "@orrery/schema";
import type { BodyDefinition, Part } from "./definition.ts";
import { isFinalized } from "./delete.ts";
import { differsOnlyInTimes } from "./managed/managers.ts";
import { validateMetadata, validateMetadataChange } from "./metadata-rules.ts";
import { forStore, persist } from "./storage.ts";
import { admissionRequest, validationContext, type Write } from "./write-context.ts";

/** Only for a whole object. In a patch, another uid is a change to an immutable field. */
export function checkUid(definition: BodyDefinition, object: KubeObject, old: KubeObject | undefined): void {
  const { metadata } = object;
  const uid = old?.metadata.uid ?? "";
  if (metadata.uid && metadata.uid !== uid) {
    const key = `/registry/${definition.custom ? `${definition.group}/` : ""}${definition.plural}/${keyOfObject(object)}`;
    const failure = `Precondition failed: UID in precondition: ${metadata.uid}, UID in object meta: ${uid}`;
    const why = `StorageError: invalid object, Code: 4, Key: ${key}, ResourceVersion: 0, AdditionalErrorMsg: ${failure}`;
    throw ApiError.conflict(definition, metadata.name, why);
  }
}

/** A write that names a version holds only for that one. Most kinds also take a write that names none. */
function checkResourceVersion({ definition }: Write, { metadata }: KubeObject, old: KubeObject): void {
  const { name, resourceVersion } = old.metadata;
  const given = metadata.resourceVersion;
  if (given === resourceVersion) return;
  if (given && !/^\d+$/.test(given))
    throw ApiError.unclassified(`strconv.ParseUint: parsing ${goQuote(given)}: invalid syntax`);
  if (Number(given) > 0) throw ApiError.modified(definition, name);
  if (definition.rules.updateNeedsResourceVersion) {
    const error = invalid("metadata.resourceVersion", 0, "must be specified for an update");
    throw ApiError.invalid({ group: definition.group, kind: definition.plural }, name, [error]);
  }
}

/** A client cannot change these, and need not send them. */
function withServerFields(object: KubeObject, old: KubeObject): KubeObject {
  if (object.metadata === old.metadata) return object;
  const { uid, resourceVersion, generation, creationTimestamp } = old.metadata;
  return withMetadata(object, {
    selfLink: undefined,
    uid: object.metadata.uid ?? uid,
    resourceVersion,
    generation,
    creationTimestamp,
    deletionTimestamp: old.metadata.deletionTimestamp ?? object.metadata.deletionTimestamp,
    deletionGracePeriodSeconds: object.metadata.deletionGracePeriodSeconds ?? old.metadata.deletionGracePeriodSeconds,
  });
}

function prepareWhole({ backend, definition }: Write, object: KubeObject, old: KubeObject): KubeObject {
  const ignoresStatus = definition.subresources.status !== undefined && object.status !== old.status;
  const kept = ignoresStatus ? { ...object, status: old.status } : object;
  return definition.rules.prepare?.(kept, old, backend.cluster) ?? kept;
}

function validate(write: Write, object: KubeObject, old: KubeObject, part: Part | undefined): void {
  const { definition } = write;
  const { rules } = definition;
  const ofValues = validateMetadata(object.metadata, pathSegment, old.metadata);
  const { finalizers = [] } = object.metadata;
  const ofFinalizers = finalizers.length > 0 ? [...(rules.validateFinalizers?.(finalizers) ?? [])] : [];
  const ofChange = validateMetadataChange(object.metadata, old.metadata);
  const ofKind = [...((part ?? rules).validate?.(object, old, validationContext(write)) ?? [])];
  const isPlain = !rules.rechecksMetadata || part;
  if (isPlain && ofValues.length + ofFinalizers.length + ofChange.length + ofKind.length === 0) return;
  // Upstream checks metadata in several layers, and each reports what it finds. Clients see the repeats as causes.
  const ofUpdate = [
    ...ofChange,
    ...ofValues.filter(({ field }) => !/^metadata\.(generateName|finalizers)/.test(field)),
  ];
  const errors = [
    ...ofValues,
    ...ofUpdate,
    ...ofUpdate,
    ...ofFinalizers,
    ...(isPlain ? [] : [...validateMetadata(object.metadata, rules.nameSyntax, old.metadata), ...ofFinalizers]),
    ...ofKind,
  ];
  if (errors.length > 0) throw ApiError.invalid(definition, old.metadata.name, errors);
}

export function update(write: Write, decoded: KubeObject, old: KubeObject, part?: Part): KubeObject {
  const { backend, definition, request } = write;
  const { rules } = definition;
  checkResourceVersion(write, decoded, old);

  const admitted = withServerFields(backend.admission.mutate(admissionRequest(write, "update", decoded, old)), old);
  const prepared = part ? part.prepare(admitted, old, backend.cluster) : prepareWhole(write, admitted, old);
  let object = normalize(prepared, definition.schema(), decoded);
  if ((!part || part.changesSpec) && rules.raisesGeneration?.(object, old)) {
    object = withMetadata(object, { generation: (old.metadata.generation ?? 0) + 1 });
  }

  validate(write, object, old, part);
  if (request.warn && !part) for (const warning of rules.warnings?.(object, old) ?? []) request.warn(warning);
  backend.admission.validate(admissionRequest(write, "update", object, old));

  if (request.dryRun) return object;
  if (isFinalized(object, rules)) {
    // The update that removes the last finalizer is never stored: watchers see the object as it was before.
    persist(write, "delete", old);
    return object;
  }
  // A write that seems to change nothing still stores what reading has changed: new defaults, or the storage version.
  const stored = (definition.custom && backend.store.objects.get(definition, keyOfObject(old))) ?? old;
  return differsOnlyInTimes(forStore(definition, object), stored) ? old : persist(write, "update", object);
}
