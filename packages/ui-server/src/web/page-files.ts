import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { FastifyInstance } from "fastify";
import { lookup } from "mrmime";

/** Each built file is a route of its own, so that no part of a request ever names a file. */
export function addPageFiles(server: FastifyInstance, folder: string, token: string): void {
  const page = readFileSync(join(folder, "index.html"), "utf8").replaceAll('"./assets/', `"/${token}/assets/`);
  server.get("/", (_request, reply) => reply.type("text/html; charset=utf-8").send(page));
  for (const name of readdirSync(join(folder, "assets"))) {
    const content = readFileSync(join(folder, "assets", name));
    const type = lookup(name) ?? "application/octet-stream";
    server.get(`/${token}/assets/${name}`, (_request, reply) => reply.type(type).send(content));
  }
}
