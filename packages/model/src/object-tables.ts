import type { Kind } from "./kind.ts";
import type { Key, KubeObject } from "./object.ts";
import { type Index, ObjectTable } from "./object-table.ts";

/** Indexed access to the objects of a cluster, in the version in which they are stored. */
export interface Reader {
  get<T extends KubeObject>(kind: Kind<T>, key: Key): T | undefined;
  all<T extends KubeObject>(kind: Kind<T>): T[];
  lookup<T extends KubeObject>(kind: Kind<T>, index: Index<T>, term: string): T[];
  /** The resources of which an object exists. */
  resourcesInUse(): string[];
}

/** The objects of one cluster: the store's own, or a controller's cached view of them. */
export class ObjectTables implements Reader {
  readonly #tables = new Map<string, unknown>();

  table<T extends KubeObject>({ resource }: Kind<T> | { readonly resource: string }): ObjectTable<T> {
    let table = this.#tables.get(resource);
    if (!table) this.#tables.set(resource, (table = new ObjectTable()));
    return table as ObjectTable<T>;
  }

  get<T extends KubeObject>(kind: Kind<T>, key: Key): T | undefined {
    return this.table(kind).get(key);
  }

  all<T extends KubeObject>(kind: Kind<T>): T[] {
    return this.table(kind).all();
  }

  lookup<T extends KubeObject>(kind: Kind<T>, index: Index<T>, term: string): T[] {
    return this.table(kind).lookup(index, term);
  }

  resourcesInUse(): string[] {
    return [...this.#tables.keys()].filter((resource) => this.table({ resource }).size > 0);
  }
}
