import { randomBytes } from "node:crypto";
import type { Catalog, KindDefinition } from "@orrery/apiserver";
import { ConfigMap, Job, Namespace, Pod, ReplicaSet, ServiceAccount } from "@orrery/builtins";
import { CustomResourceDefinition } from "@orrery/crd";
import {
  type Address,
  ApiError,
  InputError,
  isRecord,
  type Kind,
  type KubeObject,
  SECOND,
  valueAt,
  conditionOf,
  equal,
} from "@orrery/model";
import type { Patch } from "@orrery/schema";
import type { ClusterClient, WriteOptions } from "../drivers/driver.ts";
import { Alias } from "./alias.ts";
import { Belongings, isNamespace, type Owned } from "./belongings.ts";
import { ClusterError } from "./connection.ts";
import { poll } from "./poll.ts";
import type { RemoteApi } from "./remote-api.ts";

const FURNISHING_TIME = 5 * SECOND;
const ESTABLISHING_TIME = 30 * SECOND;

/** A real cluster as one scenario sees it: `default` is a fresh namespace, and only what it made can be written. */
export class Sandbox implements ClusterClient {
  readonly #alias = new Alias(`orrery-${randomBytes(5).toString("hex")}`);
  readonly #belongings: Belongings;
  /** The namespaced kinds to look at for activity: those that steps have used, and what controllers make of them. */
  readonly #followed = new Map<string, Kind>([Pod, ReplicaSet, Job].map((kind) => [kind.resource, kind]));
  /** Whether anything has been written since this was last set to false. */
  isStirred = false;

  constructor(
    readonly name: string,
    readonly api: RemoteApi,
    readonly signal: AbortSignal,
  ) {
    this.#belongings = new Belongings(api);
  }

  get catalog(): Catalog {
    return this.api.catalog;
  }

  /** The real name of the scenario's `default`. */
  get namespace(): string {
    return this.#alias.fresh;
  }

  get hasControllers(): boolean {
    return this.#belongings.hasControllers;
  }

  async open(): Promise<void> {
    const metadata = { name: this.namespace, labels: { "app.kubernetes.io/managed-by": "orrery" } };
    const made = await this.api
      .create(Namespace, undefined, { apiVersion: "v1", kind: "Namespace", metadata })
      .catch((error) => {
        throw error instanceof ApiError ? new ClusterError(`a namespace cannot be made: ${error.message}`) : error;
      });
    this.#belongings.add(Namespace, made);
    await this.#awaitFurniture(this.namespace);
  }

  /** Returns what could not be removed. */
  async close(): Promise<string[]> {
    // Controllers that were slow to show themselves must not be taken for none.
    this.#belongings.hasControllers ||= await this.#has(ServiceAccount, this.namespace, "default");
    return this.#belongings.remove();
  }

  activity(): Promise<Owned[]> {
    return this.#belongings.present([...this.#followed.values()]);
  }

  async find(kind: KindDefinition, address: Address): Promise<KubeObject | undefined> {
    this.#use(kind);
    const object = await this.api.find(kind, this.#real(kind, address));
    return object && this.#alias.inward(object);
  }

  async list(kind: KindDefinition, namespace: string | undefined): Promise<KubeObject[]> {
    this.#use(kind);
    if (kind.namespaced && namespace === undefined) {
      const owned = await this.#belongings.present([kind]);
      return this.#alias.inward(owned.filter((each) => each.kind === kind).map(({ object }) => object));
    }
    const objects = await this.api.list(kind, this.#alias.real(namespace));
    return this.#alias.inward(objects.filter(({ metadata }) => !isNamespace(kind) || metadata.name !== "default"));
  }

  async create(
    kind: KindDefinition,
    namespace: string | undefined,
    body: unknown,
    options: WriteOptions,
  ): Promise<void> {
    const real = this.#alias.real(namespace);
    if (real !== undefined) await this.#demandOwn(Namespace, real);
    const made = await this.#write(kind, body, options, (sent, how) => this.api.create(kind, real, sent, how));
    this.#belongings.add(kind, made);
    if (isNamespace(kind) && this.hasControllers) await this.#awaitFurniture(made.metadata.name);
    if (kind.resource === CustomResourceDefinition.resource) await this.#awaitServed(made.metadata);
  }

  async patch(kind: KindDefinition, address: Address, { type, body }: Patch, options: WriteOptions): Promise<void> {
    const real = await this.#vetted(kind, address);
    await this.#write(kind, body, options, (sent, how) => this.api.patch(kind, real, { type, body: sent }, how));
    if (kind.resource === CustomResourceDefinition.resource) await this.#awaitServed(real);
  }

  async delete(
    kind: KindDefinition,
    address: Address,
    propagationPolicy: string,
    options: WriteOptions,
  ): Promise<void> {
    const real = await this.#vetted(kind, address);
    await this.#write(kind, {}, options, (_, how) => this.api.delete(kind, real, { propagationPolicy }, how));
  }

  async #write<T>(
    kind: Kind,
    body: unknown,
    options: WriteOptions,
    send: (body: unknown, options: WriteOptions) => Promise<T>,
  ): Promise<T> {
    const alias = this.#alias;
    this.#use(kind);
    this.#belongings.noteWritten(body);
    this.isStirred = true;
    const isDefault = isNamespace(kind) && valueAt(body, ["metadata", "name"]) === "default";
    const named =
      isDefault && isRecord(body) ? { ...body, metadata: { ...(body.metadata as object), name: alias.fresh } } : body;
    try {
      return await send(alias.outward(named), { ...options, warn: (message) => options.warn(alias.inward(message)) });
    } catch (error) {
      throw error instanceof ApiError ? new ApiError(alias.inward(error.status)) : error;
    }
  }

  /** An interrupt takes effect between requests, since only its answer tells what a create has made. */
  #use(kind: Kind): void {
    this.signal.throwIfAborted();
    if (kind.namespaced) this.#followed.set(kind.resource, kind);
  }

  #real(kind: Kind, { namespace, name }: Address): Address {
    return { namespace: this.#alias.real(namespace), name: isNamespace(kind) ? this.#alias.real(name) : name };
  }

  async #vetted(kind: Kind, address: Address): Promise<Address> {
    const real = this.#real(kind, address);
    await (real.namespace === undefined
      ? this.#demandOwn(kind, real.name)
      : this.#demandOwn(Namespace, real.namespace));
    return real;
  }

  /** What is not there may be written to, for the API server to refuse. */
  async #demandOwn(kind: Kind, name: string): Promise<void> {
    const object = await this.api.find(kind, { name });
    if (object && !this.#belongings.has(object))
      throw new InputError(`this scenario did not make ${kind.kind} ${name}, so it may not write there`);
  }

  async #has(kind: Kind, namespace: string, name: string): Promise<boolean> {
    return (await this.api.find(kind, { namespace, name })) !== undefined;
  }

  /** A pod is refused until its namespace has a ServiceAccount. */
  async #awaitFurniture(namespace: string): Promise<void> {
    const appears = (kind: Kind, name: string) =>
      poll(FURNISHING_TIME, () => this.#has(kind, namespace, name), this.signal);
    if (!(await appears(ServiceAccount, "default"))) return;
    this.#belongings.hasControllers = true;
    await appears(ConfigMap, "kube-root-ca.crt");
  }

  /** A definition is usable by the next object. */
  async #awaitServed({ name }: Address): Promise<void> {
    const isServed = async () => {
      const definition = (await this.api.find(CustomResourceDefinition, { name })) as
        | CustomResourceDefinition
        | undefined;
      await this.api.rediscover();
      if (!definition || conditionOf(definition.status, "NamesAccepted")?.status === "False") return true;
      const wanted = (definition.spec.versions ?? []).filter(({ served }) => served).map((version) => version.name);
      return equal(
        wanted.toSorted(),
        this.catalog
          .versionsOf(name)
          .map(({ version }) => version)
          .toSorted(),
      );
    };
    await poll(ESTABLISHING_TIME, isServed, this.signal);
  }
}
