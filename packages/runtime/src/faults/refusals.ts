import { isRead, type Request } from "../effects.ts";
import { API_ERRORS, type ApiErrorReason } from "./api-errors.ts";
import { type Connection, covers, type Scope } from "./scope.ts";

export const API_VERBS = ["get", "create", "update", "patch", "delete"] as const;
export type ApiVerb = (typeof API_VERBS)[number];

type ApiRequest = Extract<Request, { cluster: string }>;

/** Requests of controllers that fail, whatever the API server would have said. */
export interface Refusal extends Scope {
  /** Every write unless given. */
  readonly verb?: ApiVerb;
  readonly subresource?: string;
  readonly error: ApiErrorReason;
  /** How many matching requests pass first. */
  readonly after: number;
  readonly times: number;
  /** The write is stored, and only its answer is lost. */
  readonly committed: boolean;
  /** How many requests have matched so far. */
  matched: number;
  /** Called when it has had its last request. */
  onSpent(): void;
}

function matches(refusal: Refusal, connection: Connection, request: ApiRequest): boolean {
  const { verb, subresource, resource } = refusal;
  // Controllers ignore an Event that is lost, so it would use up a fault that was meant for something else.
  if (request.verb === "record") {
    const isMeant = resource === "events" && (verb ?? "create") === "create" && subresource === undefined;
    return isMeant && covers(refusal, connection, resource);
  }
  if (!covers(refusal, connection, request.kind.resource)) return false;
  if (subresource !== undefined && subresource !== request.subresource) return false;
  if (verb === undefined) return !isRead(request);
  if (verb === "get") return isRead(request);
  // To bind a pod is a create on the wire, but not what anyone means by the create of a Pod.
  return request.verb === "post" ? verb === "create" && subresource !== undefined : verb === request.verb;
}

function answerWith(reason: ApiErrorReason, request: ApiRequest): undefined {
  if (request.verb === "record" || (request.verb === "get" && reason === "NotFound")) return undefined;
  if (request.verb === "list") throw API_ERRORS[reason]({ verb: "list", kind: request.kind, name: "" });
  const address =
    request.verb === "create" ? { ...request.naming?.metadata, ...request.body.metadata } : request.address;
  const verb = request.verb === "post" ? "create" : request.verb;
  throw API_ERRORS[reason]({ verb, kind: request.kind, name: address.name ?? "" });
}

/** The `api` faults that are in force in a world. */
export class Refusals {
  readonly inForce = new Set<Refusal>();

  /** Stands between a controller and `send`. Of the faults that match a request, the oldest that is due decides. */
  intercept(connection: Connection, request: ApiRequest, send: () => unknown): unknown {
    const matching = [...this.inForce].filter((refusal) => matches(refusal, connection, request));
    const due = matching.find(({ matched, after }) => matched >= after);
    // A write that the server itself refuses has no answer to lose, and is not counted.
    const answer = !due || due.committed ? send() : undefined;
    for (const refusal of matching) if (refusal.matched < refusal.after) refusal.matched++;
    if (!due) return answer;
    if (++due.matched === due.after + due.times) due.onSpent();
    return answerWith(due.error, request);
  }
}
