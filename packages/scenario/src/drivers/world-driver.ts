import type { WriteRequest } from "@orrery/apiserver";
import type { Cluster, World } from "@orrery/world";
import { type ClusterClient, type Driver, SCENARIO_WRITER, type WriteOptions } from "./driver.ts";

export const requestOf = ({ reason, isStrict, subresource, warn }: WriteOptions): WriteRequest => ({
  writer: SCENARIO_WRITER,
  reason,
  subresource,
  fieldValidation: isStrict ? "Strict" : "Warn",
  warn,
});

const clientOf = ({ name, api }: Cluster): ClusterClient => ({
  name,
  catalog: api.catalog,
  find: async (kind, address) => api.find(kind, address),
  list: async (kind, namespace) => api.list(kind, { namespace }),
  create: async (kind, namespace, body, options) => void api.create(kind, namespace, body, requestOf(options)),
  patch: async (kind, address, patch, options) => void api.patch(kind, address, patch, requestOf(options)),
  delete: async (kind, address, propagationPolicy, options) =>
    void api.delete(kind, address, { propagationPolicy }, requestOf(options)),
});

export const worldDriver = (world: World): Driver => ({
  cluster: (name) => clientOf(world.cluster(name)),

  now: () => world.now(),

  patience: 0,

  settle: async () => void world.settle(),

  async waitUntil(deadline, holds) {
    world.settle();
    while (!(await holds()) && world.now() < deadline)
      world.advanceTo(Math.min(world.kernel.nextDue() ?? deadline, deadline));
  },
});
