import { withCondition, withMetadata } from "@orrery/model";
import { CLEANUP_FINALIZER, type CustomResourceDefinition, storageVersionOf } from "../definition.ts";

const NO_STATUS = { conditions: null, acceptedNames: { plural: "", kind: "" }, storedVersions: null };

/** Every version that has ever been the storage version is remembered, since objects may still be stored in it. */
export function prepareDefinition(
  definition: CustomResourceDefinition,
  old: CustomResourceDefinition | undefined,
): CustomResourceDefinition {
  const status = old?.status ?? NO_STATUS;
  const stored = status.storedVersions ?? [];
  const name = storageVersionOf(definition.spec)?.name;
  const isKnown = name === undefined || stored.includes(name);
  return { ...definition, status: isKnown ? status : { ...status, storedVersions: [...stored, name] } };
}

/** As upstream, the first delete passes over the propagation policy. */
export function terminateDefinition(
  definition: CustomResourceDefinition,
  old: CustomResourceDefinition,
): CustomResourceDefinition {
  const { metadata, status } = definition;
  const conditions = withCondition(status.conditions ?? [], {
    type: "Terminating",
    status: "True",
    lastTransitionTime: metadata.deletionTimestamp,
    reason: "InstanceDeletionPending",
    message: "CustomResourceDefinition marked for deletion; CustomResource deletion will begin soon",
  });
  const finalizers = [...new Set(old.metadata.finalizers).add(CLEANUP_FINALIZER)];
  return { ...withMetadata(definition, { finalizers }), status: { ...status, conditions } };
}
