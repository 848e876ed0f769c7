import {
  ApiError,
  GENERATED_NAME,
  isDeleting,
  keyAt,
  keyOfObject,
  type KubeObject,
  type ObjectMeta,
  timestamp,
  withMetadata,
} from "@orrery/model";
import { normalize } from "@orrery/schema";
import { validateMetadata } from "./metadata-rules.ts";
import { forStore, fromStore, persist } from "./storage.ts";
import { admissionRequest, validationContext, type Write } from "./write-context.ts";

const NAME_ATTEMPTS = 8;

/** Name and uid come from streams of the object's own, so that creating another object changes neither. */
function identity(
  { backend: { store, chance }, definition }: Write,
  metadata: ObjectMeta,
): { name: string; uid: string } {
  const { namespace = "", generateName = "" } = metadata;
  const stream = chance.stream(`${store.cluster} ${definition.resource} ${namespace} ${generateName}`);
  if (metadata.name || !generateName) return { name: metadata.name, uid: stream.uuid() };

  const { alphabet, suffixLength, maxPrefixLength } = GENERATED_NAME;
  for (let attempt = 1; ; attempt++) {
    const name = generateName.slice(0, maxPrefixLength) + stream.text(alphabet, suffixLength);
    const isTaken = store.objects.get(definition, keyAt({ namespace, name })) !== undefined;
    if (!isTaken || attempt === NAME_ATTEMPTS) return { name, uid: stream.uuid() };
  }
}

function withServerFields(write: Write, object: KubeObject): KubeObject {
  const { rules, subresources } = write.definition;
  const { name, uid } = identity(write, object.metadata);
  const identified = withMetadata(object, {
    name,
    uid,
    // The one that the store is about to give, which then need not copy the object.
    resourceVersion: String(write.backend.store.shared.version + 1),
    generation: rules.raisesGeneration ? 1 : object.metadata.generation,
    creationTimestamp: timestamp(write.backend.cluster.now()),
    selfLink: undefined,
    deletionTimestamp: undefined,
    deletionGracePeriodSeconds: undefined,
  });
  const dropsStatus = subresources.status && !rules.createsWithStatus && object.status !== undefined;
  return dropsStatus ? { ...identified, status: undefined } : identified;
}

/** Fills the object in, judges it, and only then stores it. The decoder has given it the defaults of its schema. */
export function create(write: Write, decoded: KubeObject): KubeObject {
  const { backend, definition, request } = write;
  const { rules } = definition;

  const admitted = withServerFields(write, backend.admission.mutate(admissionRequest(write, "create", decoded)));
  const object = normalize(
    rules.prepare?.(admitted, undefined, backend.cluster) ?? admitted,
    definition.schema(),
    decoded,
  );

  const errors = [
    ...validateMetadata(object.metadata, rules.nameSyntax),
    ...(rules.validateFinalizers?.(object.metadata.finalizers ?? []) ?? []),
    ...(rules.validate?.(object, undefined, validationContext(write)) ?? []),
  ];
  if (errors.length > 0) throw ApiError.invalid(definition, object.metadata.name ?? "", errors);
  if (request.warn) for (const warning of rules.warnings?.(object, undefined) ?? []) request.warn(warning);
  backend.admission.validate(admissionRequest(write, "create", object));

  if (Number(decoded.metadata.resourceVersion) > 0) {
    throw ApiError.unclassified("resourceVersion should not be set on objects to be created");
  }
  const existing = backend.store.objects.get(definition, keyOfObject(object));
  if (existing) {
    const { status } = ApiError.alreadyExists(definition, object.metadata.name);
    throw new ApiError(
      isDeleting(existing) ? { ...status, message: `object is being deleted: ${status.message}` } : status,
    );
  }
  if (request.dryRun)
    return withMetadata(fromStore(definition, forStore(definition, object)), { resourceVersion: undefined });
  return persist(write, "create", object);
}
