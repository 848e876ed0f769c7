import { timingSafeEqual } from "node:crypto";
import type { TLSSocket } from "node:tls";
import { ApiError, MINUTE } from "@orrery/model";
import Fastify, { type FastifyInstance, type FastifyReply, type FastifyRequest } from "fastify";
import { failure, unauthorized } from "./answer/refusals.ts";
import { send } from "./answer/send.ts";
import type { Services } from "./exchange.ts";
import type { LiveWorld } from "./live/live-world.ts";
import { locate, splitUrl } from "./request/location.ts";
import { receive } from "./request/receive.ts";
import { route } from "./routes.ts";
import { Pager } from "./verbs/pager.ts";
import { Watchers } from "./watch/watchers.ts";

export interface ServerOptions {
  /** The bearer token that every request must carry. */
  readonly token: string;
  readonly tls?: { readonly key: string; readonly cert: string };
}

const NO_BODY = Buffer.alloc(0);

function carries({ headers }: FastifyRequest, token: Buffer): boolean {
  const given = Buffer.from(/^bearer (.+)/i.exec(headers.authorization ?? "")?.[1] ?? "");
  return given.length === token.length && timingSafeEqual(given, token);
}

function refuse(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
  send(reply, failure(error), { headers: request.headers, query: splitUrl(request.url).query });
}

async function serve(services: Services, request: FastifyRequest, reply: FastifyReply): Promise<void> {
  const { method, headers } = request;
  const { path, query } = splitUrl(request.url);
  const warnings = new Set<string>();
  const warn = (message: string) => void warnings.add(message);
  const body = Buffer.isBuffer(request.body) ? request.body : NO_BODY;
  let answer;
  try {
    answer = await route({ services, ...locate(services.live.world, path), method, query, headers, body, warn });
  } catch (error) {
    answer = failure(error);
  }
  send(reply, answer, { headers, query }, warnings);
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

  // A scope of its own, so that routes which are added later still get Fastify's parsing.
  void server.register((scope, _options, done) => {
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser("*", (_request, payload, received) => receive(payload, received));
    // Kinds come and go while the server runs, so paths are read against the catalog, not by Fastify's router.
    scope.all("/*", (request, reply) => serve(services, request, reply));
    scope.setNotFoundHandler((request, reply) => serve(services, request, reply));
    done();
  });
  return server;
}
