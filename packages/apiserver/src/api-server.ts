import type { Chance } from "@orrery/kernel";
import {
  type Address,
  ApiError,
  byNamespace,
  compareText,
  keyAt,
  keyOfObject,
  type Kind,
  type KubeObject,
  own,
  type Settings,
  withMetadata,
} from "@orrery/model";
import { applyPatch, normalize, type Patch, PatchError } from "@orrery/schema";
import type { Change, ClusterStore } from "@orrery/store";
import { filter, map, type Observable } from "rxjs";
import { type Admission, AdmissionChain } from "./admission.ts";
import { appliedObject, type ApplyRequest } from "./apply.ts";
import { checkPatchType, decodeBody, named } from "./body.ts";
import type { Catalog } from "./catalog.ts";
import { create } from "./create.ts";
import type { KindDefinition } from "./definition.ts";
import { checkDeleteOptions, type DeleteOptions, type Deletion, remove, warnOfOrphans } from "./delete.ts";
import { type Endpoint, endpointOf } from "./endpoint.ts";
import { type Follower, following } from "./follower.ts";
import { withEntries } from "./managed/managers.ts";
import { scopeOf } from "./managed/scope.ts";
import { tracked } from "./managed/track.ts";
import { validateMetadata } from "./metadata-rules.ts";
import { withDistinctOwners } from "./owners.ts";
import { rewound } from "./rewind.ts";
import { type Lens, seenThrough, type Selection, selector } from "./selection.ts";
import { fromStore } from "./storage.ts";
import { checkUid, update } from "./update.ts";
import type { Backend, Write } from "./write-context.ts";
import type { WriteRequest } from "./write-request.ts";

interface ApiServerParts {
  readonly store: ClusterStore;
  readonly catalog: Catalog;
  readonly admission: readonly Admission[];
  readonly followers?: readonly Follower[];
  readonly settings: Settings;
  readonly chance: Chance;
  readonly notSimulated: Backend["notSimulated"];
}

function refusalOf(error: PatchError, { type }: Patch): ApiError {
  const { fault, message } = error;
  if (fault === "malformed") return ApiError.badRequest(message);
  if (fault === "too-large") return ApiError.tooLarge(message);
  if (type !== "json") return ApiError.unclassified(message);
  const vague = "the server rejected our request due to an error in our request";
  return new ApiError({ code: 422, reason: "Invalid", message: vague, details: {} }, { cause: error });
}

/** The verbs of one cluster. Scenario steps, controllers and HTTP requests all write through here, synchronously. */
export class ApiServer {
  readonly catalog: Catalog;
  readonly store: ClusterStore;
  /** Lets followers act. Every write ends with it, so it is left to call only after objects are restored. */
  readonly catchUp: () => void;
  readonly #backend: Backend;

  constructor({ store, catalog, admission, followers = [], settings, chance, notSimulated }: ApiServerParts) {
    this.catalog = catalog;
    this.store = store;
    const cluster = {
      read: store.objects,
      settings,
      now: () => store.shared.clock.now(),
      random: (key: string) => chance.stream(`${store.cluster} ${key}`),
    };
    this.#backend = { store, chance, admission: new AdmissionChain(admission), cluster, notSimulated };
    this.catchUp = following(followers, store, this);
  }

  /** Like `get`, but undefined for an object that does not exist. */
  find<T extends KubeObject>(kind: Kind<T>, address: Address): T | undefined {
    const endpoint = this.#endpoint(kind);
    const object = this.#stored(endpoint.stored, address);
    return object && (endpoint.show(object) as T);
  }

  get<T extends KubeObject>(kind: Kind<T>, address: Address, subresource?: string): T {
    const endpoint = this.#endpoint(kind, subresource);
    return endpoint.show(this.#existing(endpoint.stored, address)) as T;
  }

  /** In the order of etcd's keys: by namespace, then by name. `version` asks for an earlier state. */
  list<T extends KubeObject>(kind: Kind<T>, selection: Selection = {}, version = this.store.shared.version): T[] {
    const endpoint = this.#endpoint(kind);
    const table = this.store.objects.table(endpoint.stored);
    const { namespace } = selection;
    const present = namespace && kind.namespaced ? table.lookup(byNamespace, namespace) : table.all();
    return rewound(present, this.store, endpoint.stored.resource, version)
      .map((object) => endpoint.show(fromStore(endpoint.stored, object)))
      .filter(selector(this.catalog.definition(kind), selection))
      .map((object) => ({ key: keyOfObject(object), object }))
      .toSorted((a, b) => compareText(a.key, b.key))
      .map(({ object }) => object as T);
  }

  /** The changes after a resource version: by default, those from now on. */
  watch<T extends KubeObject>(
    kind: Kind<T>,
    selection: Selection = {},
    after = this.store.shared.version,
  ): Observable<Change<T>> {
    const { resource, see } = this.lens(kind, selection);
    return this.store.watch(resource, after).pipe(
      map(see),
      filter((change): change is Change<T> => change !== undefined),
    );
  }

  /** For a watcher that follows the log at its own pace. */
  lens(kind: Kind, selection: Selection): Lens {
    const endpoint = this.#endpoint(kind);
    const { stored } = endpoint;
    const show = (object: KubeObject) => endpoint.show(fromStore(stored, object));
    const isSelected = selector(this.catalog.definition(kind), selection);
    return {
      resource: stored.resource,
      see: (change) =>
        seenThrough(isSelected, { ...change, object: show(change.object), old: change.old && show(change.old) }),
    };
  }

  create<T extends KubeObject>(kind: Kind<T>, namespace: string | undefined, body: unknown, request: WriteRequest): T {
    const endpoint = this.#endpoint(kind);
    const arrival = { catalog: this.catalog, definition: endpoint.body, namespace };
    const decoded = withDistinctOwners(decodeBody(body, arrival, request), request);
    const shown = this.#tracked(endpoint, decoded, undefined, request);
    if (endpoint.stored.answer) return this.#answer(endpoint.stored, shown, request) as T;
    return this.#insert(endpoint, shown, request) as T;
  }

  update<T extends KubeObject>(kind: Kind<T>, address: Address, body: unknown, request: WriteRequest): T {
    const endpoint = this.#endpoint(kind, request.subresource);
    const old = this.#stored(endpoint.stored, address);
    const arrival = {
      catalog: this.catalog,
      definition: endpoint.body,
      namespace: address.namespace,
      old: old && endpoint.open(old),
    };
    const shown = withDistinctOwners(named(decodeBody(body, arrival, request), address), request);
    if (!old && !endpoint.stored.rules.createsOnUpdate) throw ApiError.notFound(kind, address.name);
    checkUid(endpoint.stored, shown, old);
    if (old) return this.#replace(endpoint, this.#tracked(endpoint, shown, arrival.old, request), old, request) as T;
    return this.#insertMissing(endpoint, this.#tracked(endpoint, shown, undefined, request), request) as T;
  }

  patch<T extends KubeObject>(kind: Kind<T>, address: Address, patch: Patch, request: WriteRequest): T {
    const endpoint = this.#endpoint(kind, request.subresource);
    if (!request.isInternal) checkPatchType(endpoint.stored, patch.type);
    const old = this.#existing(endpoint.stored, address);
    const before = endpoint.open(old);
    let patched: unknown;
    try {
      patched = applyPatch(before, patch, endpoint.body.schema());
    } catch (error) {
      throw error instanceof PatchError ? refusalOf(error, patch) : error;
    }
    const arrival = {
      catalog: this.catalog,
      definition: endpoint.body,
      namespace: address.namespace,
      old: before,
      patch,
    };
    const shown = this.#tracked(endpoint, named(decodeBody(patched, arrival, request), address), before, request);
    return this.#replace(
      endpoint,
      withDistinctOwners(shown, request, " after mutating admission happens"),
      old,
      request,
    ) as T;
  }

  /** Server-side apply: `body` is all that the manager wants of the object, which need not exist yet. */
  apply<T extends KubeObject>(
    kind: Kind<T>,
    address: Address,
    body: unknown,
    request: ApplyRequest,
  ): { object: T; isNew: boolean } {
    const endpoint = this.#endpoint(kind, request.subresource);
    const mustExist = request.subresource && !endpoint.stored.rules.createsOnUpdate;
    const old = mustExist ? this.#existing(endpoint.stored, address) : this.#stored(endpoint.stored, address);
    const shown = appliedObject(
      { catalog: this.catalog, endpoint, address, old },
      body,
      request,
      this.#backend.cluster.now(),
    );
    if (old) return { object: this.#replace(endpoint, shown, old, request) as T, isNew: false };
    return { object: this.#insertMissing(endpoint, shown, request) as T, isNew: true };
  }

  delete<T extends KubeObject>(
    kind: Kind<T>,
    address: Address,
    options: DeleteOptions,
    request: WriteRequest,
  ): Deletion<T> {
    const { stored, show } = this.#endpoint(kind);
    checkDeleteOptions(options);
    warnOfOrphans(stored.rules, options, request);
    const { object, isGone } = remove(this.#write(stored, request), this.#existing(stored, address), options);
    this.catchUp();
    return { object: show(object) as T, isGone };
  }

  /** Posts to a subresource such as `binding`. */
  act(kind: Kind, address: Address, body: unknown, request: WriteRequest & { readonly subresource: string }): void {
    const definition = this.catalog.definition(kind);
    const action = own(definition.subresources, request.subresource);
    if (action?.type !== "action") throw action ? ApiError.methodNotAllowed() : ApiError.noSuchResource();
    const decoded = decodeBody(
      body,
      { catalog: this.catalog, definition: action.body, namespace: address.namespace },
      request,
    );
    const accepted = action.accept(decoded, address, request);
    action.run(this.#existing(definition, address), decoded, {
      ...this.#backend.cluster,
      overwrite: (itsKind, object) => {
        const stored = this.catalog.definition(itsKind);
        const old = this.#existing(stored, object.metadata);
        const next = normalize(object, stored.schema(), old);
        if (next !== old && !accepted.dryRun) this.store.write("update", stored.resource, next, accepted);
      },
      delete: (options) => this.delete(kind, address, options, accepted),
    });
  }

  #answer(definition: KindDefinition, body: KubeObject, request: WriteRequest): KubeObject {
    const forward = (kind: Kind, subresource: string) =>
      this.act(kind, body.metadata, body, { ...request, subresource });
    return definition.answer?.(body, { ...this.#backend.cluster, request, forward }) as KubeObject;
  }

  #tracked(endpoint: Endpoint, shown: KubeObject, old: KubeObject | undefined, request: WriteRequest): KubeObject {
    const isTracked = old
      ? old.metadata.managedFields || shown.metadata.managedFields
      : request.fieldManager !== undefined;
    // What an untracked create brings was copied from another object, and says nothing of this one.
    return isTracked
      ? tracked(scopeOf(this.catalog, endpoint, request, this.#backend.cluster.now()), shown, old)
      : withEntries(shown, undefined);
  }

  #insert(endpoint: Endpoint, shown: KubeObject, request: WriteRequest): KubeObject {
    const created = create(this.#write(endpoint.stored, request), this.#toStored(endpoint, shown));
    this.catchUp();
    return endpoint.show(created);
  }

  /** An update or an apply that finds nothing creates, whatever version it names. A dry run hands that one back. */
  #insertMissing(endpoint: Endpoint, shown: KubeObject, request: WriteRequest): KubeObject {
    const { resourceVersion } = shown.metadata;
    if (!resourceVersion) return this.#insert(endpoint, shown, request);
    const created = this.#insert(endpoint, withMetadata(shown, { resourceVersion: undefined }), request);
    return request.dryRun ? withMetadata(created, { resourceVersion }) : created;
  }

  #replace(endpoint: Endpoint, shown: KubeObject, old: KubeObject, request: WriteRequest): KubeObject {
    const write = this.#write(endpoint.stored, request);
    const updated = update(write, this.#toStored(endpoint, shown, old), old, endpoint.part);
    this.catchUp();
    return endpoint.show(updated);
  }

  /** A view has rules of its own, which come before those of the stored kind. */
  #toStored({ body, stored, open, store }: Endpoint, shown: KubeObject, old?: KubeObject): KubeObject {
    if (body === stored) return shown;
    const before = old && open(old);
    const errors = [
      // Another version's metadata goes on to be stored, and is checked then. A subresource's does not.
      ...(body.kind === stored.kind ? [] : validateMetadata(shown.metadata, undefined, before?.metadata)),
      ...(body.rules.validate?.(shown, before, this.#backend.cluster) ?? []),
    ];
    if (errors.length > 0) throw ApiError.invalid(body, shown.metadata.name ?? "", errors);
    return store(shown, old);
  }

  #endpoint(kind: Kind, subresource?: string): Endpoint {
    return endpointOf(this.catalog.definition(kind), subresource);
  }

  #write(definition: KindDefinition, request: WriteRequest): Write {
    return { backend: this.#backend, definition, request };
  }

  #stored(definition: KindDefinition, address: Address): KubeObject | undefined {
    const stored = this.store.objects.table(definition).get(definition.namespaced ? keyAt(address) : address.name);
    return stored && fromStore(definition, stored);
  }

  #existing(definition: KindDefinition, address: Address): KubeObject {
    const object = this.#stored(definition, address);
    if (!object) throw ApiError.notFound(definition, address.name);
    return object;
  }
}
