import { storedKindOf } from "@orrery/apiserver";
import type { Scope } from "@orrery/runtime";
import type { World } from "../world.ts";

interface Named {
  readonly controller?: string;
  readonly kind?: string;
}

/** A kind may be served by only some clusters, as a hub's are. */
function resourceOf(kind: string, world: World, cluster: string | undefined): string {
  const preferred = world.cluster(cluster);
  const serving = [preferred, ...world.clusters].find(({ api }) => api.catalog.matching(kind).length > 0);
  const definition = (serving ?? preferred).api.catalog.named(kind);
  return storedKindOf(definition).resource;
}

/** Checks the names that a fault gives. */
export const scopeOf = ({ controller, kind }: Named, world: World, cluster: string | undefined): Scope => ({
  controller: controller === undefined ? undefined : world.controller(controller).name,
  resource: kind === undefined ? undefined : resourceOf(kind, world, cluster),
  cluster,
});
