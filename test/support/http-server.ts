import type { AddressInfo } from "node:net";
import { createServer, LiveWorld } from "@orrery/http";
import { World, type WorldOptions } from "@orrery/world";
import { onTestFinished } from "vitest";

const TOKEN = "a-token";

/** A world without controllers or nodes, as a real API server on its own is. */
export function bareWorld(options: WorldOptions = {}): World {
  const world = new World({ clusters: { main: { nodes: 0 } }, ...options });
  for (const { name } of world.controllers) world.disable(name);
  return world;
}

/** Serves a world over plain HTTP on a free port of the loopback address, until the test ends. */
export async function serveInProcess(world = bareWorld()) {
  const live = new LiveWorld(world, { speed: 1 });
  const server = createServer(live, { token: TOKEN });
  await server.listen({ host: "127.0.0.1", port: 0 });
  const base = `http://127.0.0.1:${(server.server.address() as AddressInfo).port}`;
  onTestFinished(async () => {
    await server.close();
    live.close();
  });
  return { base, token: TOKEN, world, live, fastify: server };
}
