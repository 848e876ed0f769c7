import { Namespace } from "@orrery/builtins";
import { ApiError, describeObject, isDeleting, type Kind, type KubeObject, MINUTE } from "@orrery/model";
import { poll } from "./poll.ts";
import type { RemoteApi } from "./remote-api.ts";

const PATIENCE = MINUTE;

export interface Owned {
  readonly kind: Kind;
  readonly object: KubeObject;
}

export const isNamespace = ({ resource }: Kind): boolean => resource === Namespace.resource;

/** What one run made in one cluster: objects that have no namespace, and all that is in the namespaces among them. */
export class Belongings {
  /** Known by uid, because someone else may use a name again. */
  readonly #made: Owned[] = [];
  readonly #written = new Set<string>();
  /** Without controllers, nobody else would ever take off a finalizer or finish a namespace. */
  hasControllers = false;

  constructor(readonly api: RemoteApi) {}

  add(kind: Kind, object: KubeObject): void {
    if (!kind.namespaced) this.#made.push({ kind, object });
  }

  /** Finalizers come in manifests, in templates and in patches of three types, so every string is noted. */
  noteWritten(body: unknown): void {
    if (typeof body === "string") this.#written.add(body);
    else if (typeof body === "object" && body) for (const value of Object.values(body)) this.noteWritten(value);
  }

  has({ metadata }: KubeObject): boolean {
    return this.#made.some(({ object }) => object.metadata.uid === metadata.uid);
  }

  /** The objects without a namespace that are still there, and then those of some kinds in the namespaces. */
  async present(kinds: readonly Kind[]): Promise<Owned[]> {
    const found = await Promise.all(
      this.#made.map(async ({ kind, object: made }) => {
        const object = await this.api.find(kind, made.metadata);
        return object?.metadata.uid === made.metadata.uid ? [{ kind, object }] : [];
      }),
    );
    const outer = found.flat();
    const inner = outer
      .filter(({ kind }) => isNamespace(kind))
      .flatMap(({ object: { metadata } }) =>
        kinds.map(async (kind) => (await this.api.list(kind, metadata.name)).map((object) => ({ kind, object }))),
      );
    return [...outer, ...(await Promise.all(inner)).flat()];
  }

  /** Returns what is still there when the time is up. */
  async remove(): Promise<string[]> {
    const kinds = this.api.catalog.definitions.filter(({ namespaced, storedAs }) => namespaced && !storedAs);
    let left: Owned[] = [];
    // The namespaces are deleted first of all: that is enough for most, even if the rest of this fails.
    for (const owned of await this.present([])) await this.#hasten(owned, false);
    await poll(PATIENCE, async () => {
      left = await this.present(kinds);
      const inUse = new Set(left.map(({ object }) => object.metadata.namespace));
      for (const owned of left) await this.#hasten(owned, !inUse.has(owned.object.metadata.name));
      return left.length === 0;
    });
    return left.map(({ object }) => describeObject(object));
  }

  /** Other finalizers than the scenario's stand for work that a controller has to do, such as freeing a load balancer. */
  #toWaitFor(finalizers: readonly string[]): string[] {
    return finalizers.filter((finalizer) => this.hasControllers && !this.#written.has(finalizer));
  }

  async #hasten({ kind, object }: Owned, isEmpty: boolean): Promise<void> {
    const { api } = this;
    const { metadata } = object;
    const { uid, resourceVersion, finalizers = [] } = metadata;
    const kept = this.#toWaitFor(finalizers);
    try {
      if (!isDeleting(object) || metadata.deletionGracePeriodSeconds) {
        const options = { propagationPolicy: "Background", gracePeriodSeconds: 0, preconditions: { uid } };
        await api.delete(kind, metadata, options);
      } else if (kept.length < finalizers.length) {
        await api.patch(kind, metadata, { type: "merge", body: { metadata: { resourceVersion, finalizers: kept } } });
      } else if (isNamespace(kind) && isEmpty) await this.#finalize(object as Namespace);
    } catch (error) {
      // It is gone or has changed, and the next round sees which. What is refused to the end is reported as left.
      if (!(error instanceof ApiError)) throw error;
    }
  }

  async #finalize(namespace: Namespace): Promise<void> {
    const finalizers = namespace.spec?.finalizers ?? [];
    const kept = this.#toWaitFor(finalizers);
    const released = { ...namespace, spec: { finalizers: kept } };
    if (kept.length < finalizers.length) await this.api.replace(Namespace, released, "finalize");
  }
}
