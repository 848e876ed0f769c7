import { ApiError, controllerReference, type Kind, type KubeObject } from "@orrery/model";
import { attempt, type Context, type Reconcile } from "@orrery/runtime";
import { FINALIZERS, kindAt, Machine, type MachineSpec, type Metadata, refTo } from "../api/index.ts";
import { plainReference } from "../references.ts";
import { drawName, type DrawnName, sites } from "../sites.ts";
import { handDown } from "./in-place.ts";
import { missing, type PartDraft } from "./parts.ts";

export interface MachineOrder {
  readonly naming: DrawnName;
  /** For the Machine and its parts alike. */
  readonly metadata: Metadata;
  /** For the Machine alone. Unlike `metadata`, no change in place takes it away. */
  readonly lasting?: Metadata;
  readonly spec: Omit<MachineSpec, "infrastructureRef" | "bootstrap"> & Partial<Pick<MachineSpec, "bootstrap">>;
  readonly infrastructure: PartDraft;
  readonly bootstrap?: PartDraft;
}

/** A Machine on its way, with the parts that it has so far. */
interface Making {
  readonly context: Context;
  readonly owner: KubeObject;
  readonly order: MachineOrder;
  readonly because: string;
  readonly made: [Kind, KubeObject][];
}

function* createPart(
  part: PartDraft,
  site: typeof sites.bootstrapConfig,
  { context, owner, order, because, made }: Making,
) {
  const { api, catalog } = context;
  const { naming, metadata } = order;
  const kind = kindAt(catalog, part);
  if (!kind) throw missing(`the kind ${part.kind}.${part.apiGroup} is not served; apply its CRD`);
  const draft = {
    metadata: {
      namespace: owner.metadata.namespace,
      ...handDown(metadata, part.metadata),
      // The Machine does not exist yet. Until it takes the part over, this keeps the part from being leaked.
      ownerReferences: [plainReference(owner)],
    },
    spec: part.spec,
  };
  const object = yield* api.create(kind, draft, because, drawName(context, site, owner, { machine: naming.name }));
  made.push([kind, object]);
  return refTo(object);
}

/** Makes a Machine's parts and then the Machine. If any fails, the parts are deleted: as upstream, even after a timeout. */
export function* createMachine(
  context: Context,
  owner: KubeObject,
  order: MachineOrder,
  because: string,
): Reconcile<Machine> {
  const { api } = context;
  const { naming, metadata, lasting, spec, infrastructure, bootstrap } = order;
  const { namespace } = owner.metadata;
  const making: Making = { context, owner, order, because, made: [] };

  try {
    const configRef = bootstrap && (yield* createPart(bootstrap, sites.bootstrapConfig, making));
    const infrastructureRef = yield* createPart(infrastructure, sites.infrastructureMachine, making);
    const draft = {
      metadata: {
        ...handDown(metadata, lasting),
        namespace,
        ownerReferences: [controllerReference(owner)],
        finalizers: [FINALIZERS.machine],
      },
      spec: { ...spec, bootstrap: { ...spec.bootstrap, configRef }, infrastructureRef },
    };
    return yield* api.create(Machine, draft, because, naming);
  } catch (refusal) {
    if (refusal instanceof ApiError)
      for (const [kind, part] of making.made) yield* attempt(api.delete(kind, part, "its Machine could not be made"));
    throw refusal;
  }
}
