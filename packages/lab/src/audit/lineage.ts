import { controllerOf, type JsonRecord, type KubeObject, type NameOrigin } from "@orrery/model";
import type { NameRequest, NameSite, Naming } from "@orrery/naming";
import { TEMPLATE_UID } from "@orrery/propagation";
import type { Manifest } from "@orrery/scenario";
import type { Change } from "@orrery/store";
import type { World } from "@orrery/world";
import { nameShown } from "../sites.ts";

/** A manifest, or a name that was derived from one. */
export interface Ancestor {
  readonly manifest: Manifest;
  readonly children: Asked[];
}

/** A name that a site was asked for, whether or not an object came to have it. */
export interface Asked extends Ancestor {
  readonly site: NameSite;
  readonly request: NameRequest<JsonRecord>;
  readonly name: string;
  /** Whether an object was made with it. */
  isTaken: boolean;
}

/** Cluster API draws a name anew at each attempt. All the draws of one name are alike in this. */
export function undrawn({ name, request: { inputs } }: Asked): string {
  const draws = [inputs.random, inputs.suffix].filter((draw) => typeof draw === "string");
  return draws.reduce((rest, draw) => rest.replaceAll(draw, "?"), name);
}

/** Follows every name that a world makes back to a manifest. */
export class Lineage {
  readonly roots: Ancestor[] = [];
  readonly #asked = new Map<string, Asked>();
  readonly #byUid = new Map<string, Ancestor>();
  readonly #byOrigin = new WeakMap<NameOrigin, Asked>();

  constructor(world: World) {
    world.registry.listeners.add((site, request, naming) => this.#noteName(site, request, naming));
    world.store.changes.subscribe((change) => change.type === "create" && this.#noteObject(change));
  }

  get asked(): Asked[] {
    return [...this.#asked.values()];
  }

  /** Names that are made for this object come from that manifest. */
  plant(object: KubeObject, manifest: Manifest): void {
    const root = { manifest, children: [] };
    this.roots.push(root);
    this.#byUid.set(object.metadata.uid, root);
  }

  /** For an object that was made up for the sake of a manifest. It is no root of the tree. */
  blame(object: KubeObject, manifest: Manifest): void {
    this.#byUid.set(object.metadata.uid, { manifest, children: [] });
  }

  #noteName(site: NameSite, request: NameRequest<JsonRecord>, naming: Naming): void {
    const { uid } = request.source.metadata;
    const parent = this.#byUid.get(uid);
    if (!parent) return;
    const name = nameShown(naming.metadata);
    const key = JSON.stringify([uid, site.id, name, request.inputs]);
    const known = this.#asked.get(key);
    const asked = known ?? { manifest: parent.manifest, children: [], site, request, name, isTaken: false };
    if (!known) parent.children.push(asked);
    this.#asked.set(key, asked);
    this.#byOrigin.set(naming.origin, asked);
  }

  /** An object that no site named goes with its owner, and a member's copy with its template. */
  #noteObject({ object, naming }: Change): void {
    const { uid, annotations } = object.metadata;
    const asked = naming && this.#byOrigin.get(naming);
    if (asked) asked.isTaken = true;
    const ancestor = asked ?? this.#byUid.get(controllerOf(object)?.uid ?? annotations?.[TEMPLATE_UID] ?? "");
    if (ancestor) this.#byUid.set(uid, ancestor);
  }
}
