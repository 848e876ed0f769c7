import { createServer } from "../server.ts";
import { addClockRoutes } from "./clock-routes.ts";
import { createCredentials, HOST } from "./credentials.ts";
import { listenError } from "./listen-error.ts";
import type { LiveWorld } from "./live-world.ts";

/** What a client needs in order to reach a served world. */
export interface Access {
  /** The address of each cluster that the world has now, by name. The first is also that of the server itself. */
  readonly clusters: ReadonlyMap<string, string>;
  /** In PEM. */
  readonly certificate: string;
  readonly token: string;
}

/** Serves a world on loopback, with TLS and a random token. Port 0 picks a free one. `pageUrl` is for `orrery ui`. */
export async function listen(
  live: LiveWorld,
  port: number,
  pageUrl: string,
): Promise<Access & { close(): Promise<void> }> {
  const credentials = await createCredentials();
  const server = createServer(live, credentials);
  addClockRoutes(server, live);
  server.get("/orrery/page", () => ({ url: pageUrl }));
  const root = await server.listen({ host: HOST, port }).catch((error: NodeJS.ErrnoException) => {
    throw listenError(error, port);
  });
  const addressOf = (name: string, index: number) =>
    index === 0 ? root : `${root}/clusters/${encodeURIComponent(name)}`;
  return {
    get clusters() {
      return new Map(live.world.clusters.map(({ name }, index) => [name, addressOf(name, index)]));
    },
    certificate: credentials.tls.cert,
    token: credentials.token,
    close: () => server.close(),
  };
}
