import { randomBytes } from "node:crypto";
import { MINUTE } from "@orrery/model";
import type { FastifyInstance } from "fastify";

const VALIDITY = 2 * MINUTE;

/** Paths that lead to the page once. A browser is started with one, since any user can list a process's arguments. */
export class Tickets {
  readonly #unspent = new Set<string>();

  issue(): string {
    const path = `/enter/${randomBytes(24).toString("hex")}`;
    this.#unspent.add(path);
    setTimeout(() => this.#unspent.delete(path), VALIDITY).unref();
    return path;
  }

  /** Whether the path was a ticket, which it now no longer is. */
  spend(path: string): boolean {
    return this.#unspent.delete(path);
  }
}

export function addTicketRoutes(server: FastifyInstance, tickets: Tickets, token: string): void {
  server.post("/api/ticket", () => ({ path: tickets.issue() }));
  server.get("/enter/:ticket", (_request, reply) => reply.redirect(`/?token=${token}`));
}
