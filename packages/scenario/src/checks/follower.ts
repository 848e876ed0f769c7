import { storedKindOf } from "@orrery/apiserver";
import type { KubeObject } from "@orrery/model";
import type { Change } from "@orrery/store";
import { SETUP_WRITER, type World } from "@orrery/world";
import { SCENARIO_WRITER } from "../drivers/driver.ts";
import type { Assertion } from "./object-check.ts";

/** Keeps what a check selects up to date, change by change: objects, or with `changes`, entries of the log. */
export class Follower {
  readonly selected = new Map<string | number, KubeObject>();
  /** Who asked for each deletion that is under way, by uid. */
  readonly #deleters = new Map<string, string>();
  readonly #resource: string;
  #version = 0;

  constructor(
    readonly assertion: Assertion,
    readonly world: World,
  ) {
    const { check, selection, source } = assertion;
    const { by } = check;
    if (by !== undefined && by !== SCENARIO_WRITER && by !== SETUP_WRITER)
      source.at("by").blame(() => world.controller(by));
    this.#resource = storedKindOf(selection.kind).resource;
  }

  /** Takes in what the log has gained since the last look. */
  catchUp(): KubeObject[] {
    const { store } = this.world;
    const query = { cluster: this.assertion.selection.cluster.name, resource: this.#resource, after: this.#version };
    if (store.version > this.#version) for (const change of store.log.read(query)) this.observe(change);
    this.#version = store.version;
    return [...this.selected.values()];
  }

  concerns({ cluster, resource }: Change): boolean {
    return resource === this.#resource && cluster === this.assertion.selection.cluster.name;
  }

  /** Returns the changed object if the check selects it. */
  observe(change: Change): KubeObject | undefined {
    const { check, selection } = this.assertion;
    const object = selection.kind.storedAs?.show(change.object) ?? change.object;
    const isWanted = check.changes ? this.#isWantedEntry(change) : change.type !== "delete";
    const key = check.changes ? change.version : change.key;
    if (isWanted && selection.includes(object)) return this.selected.set(key, object).get(key);
    this.selected.delete(key);
    return undefined;
  }

  /** A pod is removed by its kubelet, but to a user it was deleted by whoever asked for that. Both count. */
  #isWantedEntry({ type, writer, object, old }: Change): boolean {
    const { changes, by } = this.assertion.check;
    const { uid, deletionTimestamp } = object.metadata;
    if (deletionTimestamp && !old?.metadata.deletionTimestamp) this.#deleters.set(uid, writer);
    return (
      type === changes && (by === undefined || by === writer || (type === "delete" && by === this.#deleters.get(uid)))
    );
  }
}
