import { Pod } from "@orrery/builtins";
import { createWorld, injectFault } from "@orrery/world";
import { at, by } from "./api-server.ts";

export const address = at("web");
export const selector = { matchLabels: { app: "web" } };

export const template = (image: string, restartPolicy?: string) => ({
  metadata: { labels: selector.matchLabels },
  spec: { restartPolicy, containers: [{ name: "main", image }] },
});

/** A world with one workload, `web`. With a `lag`, every watch event comes that many milliseconds late. */
export function startWorkload(kind, spec, { lag = 0, ...options } = {}) {
  const world = createWorld(options);
  const { api } = world.cluster();
  if (lag > 0) injectFault(world, { lag: { by: lag } });
  const created = [];
  api.watch(Pod).subscribe(({ type, object }) => type === "create" && created.push(object));
  api.create(kind, "default", { metadata: address, spec }, by);
  world.settle();
  return {
    world,
    api,
    created,
    status: () => api.get(kind, address).status,
    change: (changes) => api.patch(kind, address, { type: "merge", body: { spec: changes } }, by),
    advance: (time) => world.advanceTo(world.now() + time),
  };
}
