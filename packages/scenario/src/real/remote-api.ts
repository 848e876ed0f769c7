import type { Catalog } from "@orrery/apiserver";
import { type Address, InputError, type Kind, type KubeObject } from "@orrery/model";
import type { Patch } from "@orrery/schema";
import type { WriteOptions } from "../drivers/driver.ts";
import type { Connection } from "./connection.ts";
import { discoverKinds, rootOf } from "./discovery.ts";

type Options = Partial<Pick<WriteOptions, "isStrict" | "subresource" | "warn">>;

const PATCH_TYPES = {
  json: "application/json-patch+json",
  merge: "application/merge-patch+json",
  strategic: "application/strategic-merge-patch+json",
};

/** Anything else, such as `../secrets`, could lead a request to another object than the one that was vetted. */
const isSegment = (name = "any"): boolean => !/^\.{0,2}$|[/%]/.test(name);

function pathOf(kind: Kind, { namespace, name }: Partial<Address>, subresource?: string): string {
  const scope = namespace === undefined ? [] : ["namespaces", namespace];
  const segments = [...scope, kind.plural, name, subresource].filter((segment) => segment !== undefined);
  const odd = segments.find((segment) => !isSegment(segment));
  if (odd !== undefined) throw new InputError(`${JSON.stringify(odd)} cannot be part of a request's path`);
  return [rootOf(kind), ...segments.map(encodeURIComponent)].join("/");
}

const queryOf = ({ isStrict }: Options): string => `?fieldValidation=${isStrict ? "Strict" : "Warn"}`;

/** The verbs of a real API server, with no guard and under the names that it uses. */
export class RemoteApi {
  private constructor(
    readonly connection: Connection,
    public catalog: Catalog,
  ) {}

  static async discover(connection: Connection): Promise<RemoteApi> {
    return new RemoteApi(connection, await discoverKinds(connection));
  }

  async rediscover(): Promise<void> {
    this.catalog = await discoverKinds(this.connection);
  }

  async find(kind: Kind, address: Address): Promise<KubeObject | undefined> {
    if (!isSegment(address.name) || !isSegment(address.namespace)) return undefined;
    return this.connection.read<KubeObject>(pathOf(kind, address));
  }

  async list(kind: Kind, namespace?: string, query = ""): Promise<KubeObject[]> {
    const list = await this.connection.read<{ items: KubeObject[] | null }>(pathOf(kind, { namespace }) + query);
    return (list?.items ?? []).map((item) => ({ ...item, apiVersion: kind.apiVersion, kind: kind.kind }));
  }

  create(kind: Kind, namespace: string | undefined, body: unknown, options: Options = {}): Promise<KubeObject> {
    const path = pathOf(kind, { namespace }) + queryOf(options);
    return this.connection.send(path, { method: "POST", body, warn: options.warn });
  }

  async replace(kind: Kind, object: KubeObject, subresource: string): Promise<void> {
    await this.connection.send(pathOf(kind, object.metadata, subresource), { method: "PUT", body: object });
  }

  async patch(kind: Kind, address: Address, { type, body }: Patch, options: Options = {}): Promise<void> {
    const path = pathOf(kind, address, options.subresource) + queryOf(options);
    await this.connection.send(path, { method: "PATCH", body, contentType: PATCH_TYPES[type], warn: options.warn });
  }

  async delete(kind: Kind, address: Address, deleteOptions: object, { warn }: Options = {}): Promise<void> {
    const body = { apiVersion: "v1", kind: "DeleteOptions", ...deleteOptions };
    await this.connection.send(pathOf(kind, address), { method: "DELETE", body, warn });
  }
}
