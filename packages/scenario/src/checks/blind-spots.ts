import { isRecord } from "@orrery/model";
import type { World } from "@orrery/world";
import { describePlace } from "../errors.ts";
import type { Source } from "../files/source.ts";
import type { Assertion } from "./object-check.ts";

/**
 * Warns of checks that may hold only because they look in the wrong place, as `count: 0` does in a misspelt namespace.
 * Each of these can be meant, so none is a failure.
 */
export class BlindSpots {
  /** The namespaces that were absent when a check looked in them, each with that check. */
  readonly #namespaces = new Map<string, Source>();
  readonly #patterns = new Map<string, Source>();
  /** The `always` checks that allow some objects, and have seen none. */
  readonly #idleCeilings = new Set<Assertion>();

  note({ selection: { cluster, namespace, target }, source }: Assertion, world: World): void {
    const { api } = world.cluster(cluster.name);
    if (namespace !== undefined && !api.find(api.catalog.ofManifest("v1", "Namespace"), { name: namespace }))
      this.#namespaces.set(namespace, source);
    if (target.name !== undefined && /[*?]/.test(target.name)) this.#patterns.set(target.name, source);
  }

  noteEmptyAlways(assertion: Assertion): void {
    const { count } = assertion.check;
    if (isRecord(count) && count.max) this.#idleCeilings.add(assertion);
  }

  noteMet(assertion: Assertion): void {
    this.#idleCeilings.delete(assertion);
  }

  /** At the end of a scenario that has passed. */
  warn(world: World): void {
    const warn = (source: Source, message: string) => world.warnings.add(describePlace(source), message);
    for (const [namespace, source] of this.#namespaces) {
      const [change] = world.store.log.read({ resource: "namespaces", key: namespace, first: 1 });
      if (!change) warn(source, `the check looks in the namespace "${namespace}", which never existed`);
    }
    for (const [name, source] of this.#patterns)
      warn(source, `the name "${name}" is taken as it is written; a pattern goes in \`names\``);
    for (const { source, selection } of this.#idleCeilings)
      warn(source, `this always never met a ${String(selection)}`);
  }
}
