import { type Address, controllerOf, describeObject, groupOf, keyAt, type KubeObject } from "@orrery/model";

/** Where a name can be had only once. */
interface Place extends Address {
  readonly cluster: string;
  readonly kind: string;
}

interface Holding {
  /** By uid, in the order in which they asked. */
  readonly sources: Map<string, KubeObject>;
  readonly isOwnerless: boolean;
  /** By uid, which parts of a source have asked. Only some sites tell. */
  parts?: Map<string, Set<string>>;
}

const keyOfPlace = (place: Place): string => `${place.cluster} ${place.kind} ${keyAt(place)}`;

const isSameButForUid = (a: KubeObject, b: KubeObject): boolean =>
  describeObject(a) === describeObject(b) && groupOf(a.apiVersion) === groupOf(b.apiVersion);

/** Which live sources want which names. */
export class Holdings {
  readonly #byPlace = new Map<string, Holding>();
  /** By the uid of the source. */
  readonly #places = new Map<string, Set<string>>();

  /** Returns all the sources that now want the name. */
  hold(place: Place, source: KubeObject, isOwnerless: boolean): KubeObject[] {
    const key = keyOfPlace(place);
    const { uid } = source.metadata;
    for (const [other, holder] of this.#byPlace.get(key)?.sources ?? []) {
      // A controller may still ask for an object that is gone, which must not collide with its successor.
      if (other !== uid && isSameButForUid(holder, source)) this.#drop(other, key);
    }
    const holding = this.#byPlace.get(key) ?? { sources: new Map<string, KubeObject>(), isOwnerless };
    this.#byPlace.set(key, holding);
    this.#places.set(uid, (this.#places.get(uid) ?? new Set<string>()).add(key));
    return [...holding.sources.set(uid, source).values()];
  }

  /** Notes which part of a source holds a name, and returns all its parts that do. */
  holdFor(part: string, place: Place, { metadata: { uid } }: KubeObject): string[] {
    const holding = this.#byPlace.get(keyOfPlace(place));
    const parts = (holding?.parts?.get(uid) ?? new Set<string>()).add(part);
    if (holding) (holding.parts ??= new Map()).set(uid, parts);
    return [...parts];
  }

  release(gone: KubeObject, cluster: string): void {
    const { uid, namespace, name } = gone.metadata;
    for (const key of this.#places.get(uid) ?? []) this.#drop(uid, key);

    const key = keyOfPlace({ cluster, kind: gone.kind, namespace, name });
    const holding = this.#byPlace.get(key);
    const controller = controllerOf(gone);
    if (holding?.isOwnerless) for (const holder of holding.sources.keys()) this.#drop(holder, key);
    else if (holding && controller) this.#drop(controller.uid, key);
  }

  #drop(uid: string, key: string): void {
    const places = this.#places.get(uid);
    if (places?.delete(key) && places.size === 0) this.#places.delete(uid);
    const sources = this.#byPlace.get(key)?.sources;
    if (sources?.delete(uid) && sources.size === 0) this.#byPlace.delete(key);
  }
}
