import type { RequestListener } from "node:http";
import { InputError } from "@orrery/model";
import type { Answer, Argument, Questions } from "@orrery/ui-protocol";
import Fastify, { type FastifyInstance, type FastifyReply } from "fastify";
import { argumentOf, ARGUMENTS } from "./arguments.ts";
import { Refusal, refusalOf, SAFETY_HEADERS } from "./guards.ts";
import { addPageFiles } from "./page-files.ts";
import { addTicketRoutes, Tickets } from "./tickets.ts";

/** The signal is aborted when nobody waits for the answer any more. */
export type Answers = {
  readonly [Name in keyof Questions]: (
    argument: Argument<Name>,
    signal: AbortSignal,
  ) => Answer<Name> | Promise<Answer<Name>>;
};

/** Room for the text of any scenario that one would edit by hand. */
const MAX_BODY = 4 * 2 ** 20;

function refuse(error: Error & { statusCode?: number }, reply: FastifyReply): void {
  const status = error instanceof InputError ? 400 : (error.statusCode ?? 500);
  void reply.headers(SAFETY_HEADERS).code(status).send({ error: error.message });
}

function addQuestion<Name extends keyof Questions>(server: FastifyInstance, name: Name, answer: Answers[Name]): void {
  server.post(`/api/${name}`, async ({ body }, reply) => {
    const waiting = new AbortController();
    reply.raw.once("close", () => waiting.abort());
    return answer(argumentOf(name, body), waiting.signal);
  });
}

/** Serves the built page in `folder`, and its questions, to whoever has the token. Nothing is logged. */
export async function requestListener(answers: Answers, folder: string, token: string): Promise<RequestListener> {
  const tickets = new Tickets();
  const server = Fastify({
    bodyLimit: MAX_BODY,
    frameworkErrors: (error, request, reply) => refuse(refusalOf(request.raw, token, tickets) ?? error, reply),
  });
  server.removeContentTypeParser("text/plain");
  server.addHook("onRequest", (request, reply, done) => {
    void reply.headers(SAFETY_HEADERS);
    done(refusalOf(request.raw, token, tickets));
  });
  server.setErrorHandler((error: Error, _request, reply) => refuse(error, reply));
  server.setNotFoundHandler((_request, reply) => refuse(new Refusal(404, "there is no such page"), reply));
  addPageFiles(server, folder, token);
  addTicketRoutes(server, tickets, token);
  for (const name of Object.keys(ARGUMENTS) as (keyof Questions)[]) addQuestion(server, name, answers[name]);
  await server.ready();
  return (request, response) => server.routing(request, response);
}
