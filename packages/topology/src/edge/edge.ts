import type { Catalog } from "@orrery/apiserver";
import { groupOf, type Index, type Kind, type KubeObject, type Reader } from "@orrery/model";
import { GROUP } from "../api/common.ts";
import { type Rules, SERVED } from "../api/settings.ts";
import { contractMappingOf } from "./contract.ts";
import { coreMappingOf, stepDown, toV1beta2, V1BETA1, V1BETA2, withOwnersIn } from "./convert.ts";
import type { Mapping } from "./mapping.ts";

/** Converts between what one cluster stores and what controllers see. */
export class Edge {
  readonly #views = new WeakMap<KubeObject, KubeObject>();
  readonly #indexes = new WeakMap<object, Index>();
  readonly #contracts = new Map<string, Mapping | undefined>();
  readonly #isOld: boolean;

  constructor(
    readonly catalog: Catalog,
    readonly rules: Rules,
  ) {
    this.#isOld = rules === "v1.0";
    catalog.redefined.subscribe(() => this.#contracts.clear());
  }

  storedKind(kind: Kind): Kind {
    return kind.group === GROUP && !this.catalog.isDefined(kind.resource)
      ? this.catalog.definition({ resource: kind.resource, version: SERVED[this.rules] })
      : kind;
  }

  show<T extends KubeObject>(stored: KubeObject): T {
    const contract = this.#contractOf(stored);
    if (!contract && !this.#isOld) return stored as T;
    let view = this.#views.get(stored);
    if (!view) {
      view = contract ? (contract.up(stored) as KubeObject) : toV1beta2(stored);
      if (this.#isOld) view = withOwnersIn(V1BETA2, view);
      this.#views.set(stored, view);
    }
    return view as T;
  }

  /** `old` fetches the stored object that this one is to replace. */
  store({ apiVersion, kind, group }: Kind, shown: KubeObject, old?: () => KubeObject | undefined): KubeObject {
    const object = this.withStoredOwners(shown);
    const mapping = this.#isOld && group === GROUP ? coreMappingOf(kind) : this.#contractOf({ apiVersion, kind });
    if (!mapping) return object;
    const apiVersionOf = (itsGroup: string, itsKind: string) =>
      this.catalog.stored(itsGroup, itsKind)?.apiVersion ?? `${itsGroup}/${SERVED[this.rules]}`;
    return stepDown(mapping, { ...object, apiVersion }, apiVersionOf, old?.());
  }

  withStoredOwners<T extends Pick<KubeObject, "metadata">>(object: T): T {
    return this.#isOld ? withOwnersIn(V1BETA1, object) : object;
  }

  reader(stored: Reader): Reader {
    return {
      get: <T extends KubeObject>(kind: Kind<T>, key: string) => {
        const object = stored.get(kind, key);
        return object && this.show<T>(object);
      },
      all: <T extends KubeObject>(kind: Kind<T>) => stored.all(kind).map((object) => this.show<T>(object)),
      lookup: <T extends KubeObject>(kind: Kind<T>, index: Index<T>, term: string) =>
        stored.lookup(kind, this.#overViews(index), term).map((object) => this.show<T>(object)),
      resourcesInUse: () => stored.resourcesInUse(),
    };
  }

  #overViews<T extends KubeObject>(index: Index<T>): Index {
    const known = this.#indexes.get(index) ?? ((object) => index(this.show<T>(object)));
    this.#indexes.set(index, known);
    return known;
  }

  #contractOf({ apiVersion, kind }: Pick<KubeObject, "apiVersion" | "kind">): Mapping | undefined {
    const group = groupOf(apiVersion);
    if (group === GROUP || group === "") return undefined;
    const key = `${kind}.${group}`;
    if (!this.#contracts.has(key)) {
      const definition = this.catalog.stored(group, kind);
      this.#contracts.set(key, definition && contractMappingOf(definition, this.rules));
    }
    return this.#contracts.get(key);
  }
}
