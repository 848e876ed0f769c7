// A client that has a namespace of its own, and remembers what it was told.
import { createInterface } from "node:readline";
import { applyPatch, UNDESCRIBED } from "@orrery/schema";
import { filled } from "../conformance/replay.ts";
import { open, type Request, send, type Server } from "../support/http-client.ts";

export interface Move extends Request {
  /** The body is the object as it was last seen, after this merge patch: the way in which an operator updates. */
  readonly edit?: object;
  /** The answer is a watch, which is read up to the first event about this name. */
  readonly until?: string;
}

/** The status of a request that crashed the real server, which then drops the connection. */
export const CRASHED = 0;

function hungUp(error) {
  if (error.code !== "ECONNRESET") throw error;
  return { status: CRASHED, body: {} };
}

/** Other clients make objects of the kinds that have no namespace too, and those are passed over. */
async function watch(server: Server, move: Move, namespace: string) {
  const response = await open(server, move);
  const events = [];
  for await (const line of createInterface(response)) {
    const event = JSON.parse(line);
    if (event.type === "ERROR" || line.includes(namespace)) events.push(event);
    if (event.object?.metadata.name === move.until) break;
  }
  response.on("error", () => {}).destroy();
  return { status: response.statusCode, body: events };
}

const managersOf = (object) =>
  object.metadata?.managedFields
    ?.map(({ manager, operation, subresource }) => [manager, operation, subresource])
    .join();

export async function clientOf(server: Server, NS: string) {
  await send(server, { method: "POST", path: "/api/v1/namespaces", body: { metadata: { name: NS } } });
  const variables = { NS, RV: "", UID: "", FIRST: "", NEXT: "" };
  let seen = {};

  return async (planned: Move) => {
    const move: Move = filled(planned, variables);
    const body = move.edit ? applyPatch(seen, { type: "merge", body: move.edit }, UNDESCRIBED) : move.body;
    const answer = await (move.until ? watch(server, move, NS) : send(server, { ...move, body }).catch(hungUp));
    const { name, uid, resourceVersion, continue: next } = answer.body.metadata ?? {};
    const before = { version: variables.RV, managers: managersOf(seen) };
    if (next) variables.NEXT = next;
    const isDryRun = JSON.stringify(planned).includes("dryRun");
    if (!isDryRun && (name === "a" || name === `${NS}-a`) && resourceVersion) {
      Object.assign(variables, { RV: resourceVersion, UID: uid, FIRST: variables.FIRST || resourceVersion });
      if (!["Scale", "PartialObjectMetadata"].includes(answer.body.kind)) seen = answer.body;
    }
    return {
      ...answer,
      isNewVersion: variables.RV !== before.version,
      isReordered: managersOf(seen) !== before.managers,
    };
  };
}
