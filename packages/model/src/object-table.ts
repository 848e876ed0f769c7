import { controllerOf, type Key, type KubeObject } from "./object.ts";

/** The terms under which an object is to be found. The function's identity names the index. */
export type Index<T extends KubeObject = KubeObject> = (object: T) => readonly string[];

export const NO_TERMS: readonly string[] = [];

export const byNamespace: Index = ({ metadata }) => [metadata.namespace ?? ""];

/** By the uid of the owner that controls the object. */
export const byController: Index = (object) => {
  const controller = controllerOf(object);
  return controller ? [controller.uid] : NO_TERMS;
};

/** The objects of one kind. An index is built when it is first asked for, and kept current from then on. */
export class ObjectTable<T extends KubeObject = KubeObject> {
  readonly #objects = new Map<Key, T>();
  readonly #indexes: { readonly termsOf: Index<T>; readonly keys: Map<string, Set<Key>> }[] = [];

  get size(): number {
    return this.#objects.size;
  }

  get(key: Key): T | undefined {
    return this.#objects.get(key);
  }

  /** In the order of creation. */
  all(): T[] {
    return [...this.#objects.values()];
  }

  lookup(index: Index<T>, term: string): T[] {
    const found: T[] = [];
    for (const key of this.#keysBy(index).get(term) ?? NO_TERMS) {
      const object = this.#objects.get(key);
      if (object) found.push(object);
    }
    return found;
  }

  /** Stores an object, or with `undefined` removes it. */
  set(key: Key, object: T | undefined): void {
    const old = this.#indexes.length > 0 ? this.#objects.get(key) : undefined;
    if (object) this.#objects.set(key, object);
    else this.#objects.delete(key);
    for (const { termsOf, keys } of this.#indexes) {
      const before = old ? termsOf(old) : NO_TERMS;
      const after = object ? termsOf(object) : NO_TERMS;
      for (const term of before) if (!after.includes(term)) unfile(keys, term, key);
      for (const term of after) if (!before.includes(term)) file(keys, term, key);
    }
  }

  #keysBy(termsOf: Index<T>): Map<string, Set<Key>> {
    const built = this.#indexes.find((index) => index.termsOf === termsOf);
    if (built) return built.keys;
    const keys = new Map<string, Set<Key>>();
    for (const [key, object] of this.#objects) for (const term of termsOf(object)) file(keys, term, key);
    this.#indexes.push({ termsOf, keys });
    return keys;
  }
}

function file(keys: Map<string, Set<Key>>, term: string, key: Key): void {
  const filed = keys.get(term);
  if (filed) filed.add(key);
  else keys.set(term, new Set([key]));
}

function unfile(keys: Map<string, Set<Key>>, term: string, key: Key): void {
  const filed = keys.get(term);
  if (filed?.delete(key) && filed.size === 0) keys.delete(term);
}
