import { timingSafeEqual } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import type { TLSSocket } from "node:tls";
import { ApiError, MINUTE } from "@orrery/model";
import Fastify, { type FastifyInstance, type FastifyReply, type FastifyRequest } from "fastify";
import { failure, unauthorized } from "./answer/refusals.ts";
import { send } from "./answer/send.ts";
import type { Services } from "./exchange.ts";
import type { LiveWorld } from "./live/live-world.ts";
import { locate, splitUrl } from "./request/location.ts";
import { METHODS_WITH_BODY, receive } from "./request/receive.ts";
import { route } from "./routes.ts";
import { Pager } from "./verbs/pager.ts";
import { Watchers } from "./watch/watchers.ts";

export interface ServerOptions {
  /** The bearer token that every request must carry. */
  readonly token: string;
  readonly tls?: { readonly key: string; readonly cert: string };
}

const BEARER = /^bearer /i;

function carries({ headers: { authorization = "" } }: FastifyRequest, token: Buffer): boolean {
  const given = Buffer.from(authorization.slice("bearer ".length));
  return BEARER.test(authorization) && given.length === token.length && timingSafeEqual(given, token);
}

function refuse(error: unknown, { headers, url }: FastifyRequest, reply: FastifyReply): void {
  send(reply.hijack().raw, failure(error), { headers, query: splitUrl(url).query });
}

async function serve(services: Services, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const { method = "", url = "", headers } = request;
  const { path, query } = splitUrl(url);
  const client = { headers, query };
  const warnings: string[] = [];
  const warn = (message: string) => void warnings.push(message);
  try {
    const body = await receive(request, response);
    const { api, prefix, segments } = locate(services.live.world, path);
    const answer = await route({ services, api, prefix, method, segments, query, headers, body, warn });
    send(response, answer, client, warnings);
  } catch (error) {
    if (response.headersSent) response.destroy();
    else send(response, failure(error), client, warnings);
  }
}

/** The Kubernetes API of every cluster of a world: the first at the root, and each under `/clusters/NAME`. */
export function createServer(live: LiveWorld, { token, tls }: ServerOptions): FastifyInstance {
  const services = { live, token, pager: new Pager(), watchers: new Watchers(live) };
  const expected = Buffer.from(token);
  const server: FastifyInstance = Fastify({
    ...(tls && { https: tls }),
    requestTimeout: MINUTE,
    forceCloseConnections: true,
    frameworkErrors: (error, request, reply) =>
      refuse(carries(request, expected) ? ApiError.badRequest(error.message) : unauthorized(), request, reply),
  });

  // Node pauses its HTTP parser while a large answer drains, but TLS goes on feeding it, and the connection is dropped
  // with HPE_PAUSED. A `data` listener makes the bytes pass through the socket's own buffer, which does wait.
  server.server.on("secureConnection", (socket: TLSSocket) => socket.on("data", () => {}));
  server.addHook("onRequest", (request, _reply, done) => done(carries(request, expected) ? undefined : unauthorized()));
  server.addHook("preClose", (done) => {
    services.watchers.close();
    done();
  });
  server.setErrorHandler(refuse);

  // Bodies and answers go straight through Node: Fastify's parsers and replies would add a sixth to a request's time.
  for (const method of METHODS_WITH_BODY) server.addHttpMethod(method, { hasBody: false, overrideExisting: true });
  const handOver = (request: FastifyRequest, reply: FastifyReply) =>
    void serve(services, request.raw, reply.hijack().raw);
  // Kinds come and go while the server runs, so paths are read against the catalog, not by Fastify's router.
  server.all("/*", handOver);
  server.setNotFoundHandler(handOver);
  return server;
}
