// Sends one sequence to two servers, and finds the first answer in which they part.
import { compareText } from "@orrery/model";
import { type Answer, firstDifference, masked, withoutWording } from "../conformance/compare.ts";
import { filled } from "../conformance/replay.ts";
import { type Request, send, type Server } from "../support/http-client.ts";

export interface Difference {
  /** The last one is answered differently. */
  readonly requests: readonly Request[];
  readonly real: Answer;
  readonly simulated: Answer;
  readonly detail: string;
}

/** Generated suffixes, allocated addresses and ages. */
const MASK = ["(?<=made-)[a-z0-9]{5}", String.raw`10\.96\.\d+\.\d+`, String.raw`^\d+[smhd](\d+[smhd])?$`];

const CRASHED = 0;

let namespaces = 0;

/** Entries are ordered by the second in which they were written, and columns are described in Orrery's words. */
function steady(key: string, value) {
  if (key === "columnDefinitions") return value?.map((column) => ({ ...column, description: undefined }));
  if (key === "nodePort" || key === "healthCheckNodePort") return "<port>";
  // Upstream repeats a cause once for each layer that finds it.
  if (key === "causes") return [...new Map(value?.map((cause) => [JSON.stringify(cause), cause])).values()];
  if (key !== "managedFields") return value;
  const writer = ({ manager, operation, subresource }) => [manager, operation, subresource].join();
  return value?.toSorted((a, b) => compareText(writer(a), writer(b)));
}

/** The real server drops the connection when a request crashes it. */
function hungUp(error) {
  if (error.code !== "ECONNRESET") throw error;
  return { status: CRASHED, body: {} };
}

/** A client that remembers what it was told, as `sequences.ts` describes. */
async function clientOf(server: Server, NS: string) {
  await send(server, { method: "POST", path: "/api/v1/namespaces", body: { metadata: { name: NS } } });
  const variables = { NS, RV: "", UID: "", FIRST: "", NEXT: "" };
  return async (request: Request) => {
    const answer = await send(server, filled(request, variables)).catch(hungUp);
    const { name, uid, resourceVersion, continue: next } = answer.body.metadata ?? {};
    const before = variables.RV;
    if (next) variables.NEXT = next;
    if ((name === "a" || name === `${NS}-a`) && resourceVersion) {
      Object.assign(variables, { RV: resourceVersion, UID: uid, FIRST: variables.FIRST || resourceVersion });
    }
    const body = JSON.parse(JSON.stringify(answer.body, steady));
    const step = { request, expect: answer, mask: MASK, managedFields: true };
    return { ...masked({ ...answer, body }, step, NS), newVersion: variables.RV !== before };
  };
}

/** Messages are left out, since they quote Go's values: the recorded cases hold the wording. */
const substance = (answer: Answer) => ({ answer: withoutWording(answer), warnings: answer.warnings });

export async function compare(servers: readonly [Server, Server], requests: readonly Request[]) {
  const namespace = `differential-${String(namespaces++).padStart(6, "0")}`;
  const clients = await Promise.all(servers.map((server) => clientOf(server, namespace)));
  for (const [index, request] of requests.entries()) {
    const [real, simulated] = await Promise.all(clients.map((client) => client(request)));
    if (real.status === CRASHED) return { compared: index };
    const detail = firstDifference(substance(real), substance(simulated));
    if (!detail) continue;
    const difference: Difference = { requests: requests.slice(0, index + 1), real, simulated, detail };
    return { compared: index + 1, difference };
  }
  return { compared: requests.length };
}

/** Drops each request between the first and the last that the difference does not need. */
export async function shrunk(servers: readonly [Server, Server], found: Difference): Promise<Difference> {
  let shortest = found;
  for (let index = found.requests.length - 2; index > 0; index--) {
    const { difference } = await compare(servers, shortest.requests.toSpliced(index, 1));
    if (difference?.detail === found.detail) shortest = difference;
  }
  return shortest;
}
