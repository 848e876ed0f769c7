// What the controllers inside a real API server do for a definition: accept its names, serve it, and clear it away.
import type { ApiServer, Follower, WriteRequest } from "@orrery/apiserver";
import {
  ApiError,
  type Condition,
  conditionOf,
  equal,
  hasFinalizer,
  type Index,
  isDeleting,
  isTrue,
  timestamp,
  withCondition,
  withMetadata,
} from "@orrery/model";
import { customKinds } from "../custom-kinds.ts";
import { CLEANUP_FINALIZER, CustomResourceDefinition, type DefinitionStatus } from "../definition.ts";
import { approvalConditions } from "../definition/approval.ts";
import { judgeNames } from "./names.ts";

const byGroup: Index<CustomResourceDefinition> = ({ spec }) => [spec.group];

interface Turn {
  readonly api: ApiServer;
  /** The change that is being followed. */
  readonly cause: number;
}

const because = ({ cause }: Turn, reason: string): WriteRequest => ({ writer: "kube-apiserver", reason, cause });

function report(
  definition: CustomResourceDefinition,
  { conditions: news, ...changes }: Partial<DefinitionStatus> & { readonly conditions: readonly Condition[] },
  turn: Turn,
): CustomResourceDefinition {
  const lastTransitionTime = timestamp(turn.api.store.shared.clock.now());
  const conditions = news.reduce<readonly Condition[]>(
    (all, condition) => withCondition(all, { ...condition, lastTransitionTime }),
    definition.status.conditions ?? [],
  );
  const status = { ...definition.status, ...changes, conditions };
  if (equal(status, definition.status)) return definition;
  const request = { ...because(turn, news[0]?.message ?? ""), subresource: "status" };
  return turn.api.update(CustomResourceDefinition, definition.metadata, { ...definition, status }, request);
}

function acceptNames(group: string, turn: Turn): void {
  const members = () => turn.api.store.objects.lookup(CustomResourceDefinition, byGroup, group);
  for (const definition of members()) {
    const { acceptedNames, conditions } = judgeNames(definition, members());
    report(definition, { acceptedNames, conditions: [...approvalConditions(definition), ...conditions] }, turn);
  }
}

/** What is served for a definition. A change to anything else leaves its watches open. */
function servedSpec(definition: CustomResourceDefinition | undefined) {
  if (!definition || !isTrue(definition.status, "Established")) return undefined;
  const { names } = definition.spec;
  return { ...definition.spec, names: { ...definition.status.acceptedNames, plural: names.plural, kind: names.kind } };
}

const IN_PROGRESS = {
  type: "Terminating",
  status: "True",
  reason: "InstanceDeletionInProgress",
  message: "CustomResource deletion is in progress",
};
const COMPLETED = {
  ...IN_PROGRESS,
  status: "False",
  reason: "InstanceDeletionCompleted",
  message: "removed all instances",
};
const NEVER_ESTABLISHED = { ...COMPLETED, reason: "NeverEstablished", message: "resource was never established" };

function cleanUp(marked: CustomResourceDefinition, turn: Turn): void {
  const { api } = turn;
  const { name } = marked.metadata;
  const kind = api.catalog.isDefined(name) ? api.catalog.storageOf(name) : undefined;
  let definition = marked;
  if (conditionOf(marked.status, "Terminating")?.reason !== IN_PROGRESS.reason) {
    definition = report(marked, { conditions: [IN_PROGRESS] }, turn);
    for (const { metadata } of kind ? api.list(kind) : []) {
      try {
        if (kind) api.delete(kind, metadata, {}, because(turn, `its definition ${name} is being deleted`));
      } catch (error) {
        // An object that admission protects holds the definition, as one with a finalizer does.
        if (!(error instanceof ApiError)) throw error;
      }
    }
  }
  if (kind && api.store.objects.table(kind).size > 0) return;
  definition = report(definition, { conditions: [kind ? COMPLETED : NEVER_ESTABLISHED] }, turn);
  const finalizers = definition.metadata.finalizers?.filter((each) => each !== CLEANUP_FINALIZER);
  const released = withMetadata(definition, { finalizers });
  api.update(CustomResourceDefinition, released.metadata, released, because(turn, "none of its objects is left"));
}

export const follow: Follower["follow"] = ({ type, resource, object, old, version }, api) => {
  const turn = { api, cause: version };
  const isDefinition = resource === CustomResourceDefinition.resource;
  const name = isDefinition ? object.metadata.name : resource;
  if (isDefinition) {
    const changed = object as CustomResourceDefinition;
    const before = type === "create" ? undefined : servedSpec(old as CustomResourceDefinition);
    const spec = type === "delete" ? undefined : servedSpec(changed);
    if (!equal(spec, before)) api.catalog.define(name, spec ? customKinds({ spec }) : []);
    acceptNames(changed.spec.group, turn);
  }
  const definition = api.find(CustomResourceDefinition, { name });
  if (definition && isDeleting(definition) && hasFinalizer(definition, CLEANUP_FINALIZER)) cleanUp(definition, turn);
};
