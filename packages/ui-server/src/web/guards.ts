import { timingSafeEqual } from "node:crypto";
import type { IncomingMessage } from "node:http";
import type { Tickets } from "./tickets.ts";

/** A request that gets no answer, with the status that says why. */
export class Refusal extends Error {
  override readonly name = "Refusal";

  constructor(
    readonly statusCode: number,
    message: string,
  ) {
    super(message);
  }
}

const CONTENT_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self' data:",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
];

export const SAFETY_HEADERS = {
  "content-security-policy": CONTENT_POLICY.join("; "),
  "x-content-type-options": "nosniff",
  "referrer-policy": "no-referrer",
  "cross-origin-opener-policy": "same-origin",
  "cross-origin-resource-policy": "same-origin",
  "cache-control": "no-store",
};

/**
 * A question has the token in a header, the page in its query, and the page's files in their path. A cookie would not
 * do: a browser sends it to every port of the host.
 */
function tokenIn({ url = "", headers }: IncomingMessage): string {
  const [path = "", query] = url.split("?");
  if (path.startsWith("/api/")) return /^bearer (.+)/i.exec(headers.authorization ?? "")?.[1] ?? "";
  return (path === "/" ? new URLSearchParams(query).get("token") : path.split("/")[1]) ?? "";
}

function isSame(given: string, expected: string): boolean {
  const [first, second] = [Buffer.from(given), Buffer.from(expected)];
  return first.length === second.length && timingSafeEqual(first, second);
}

export function refusalOf(request: IncomingMessage, token: string, tickets: Tickets): Refusal | undefined {
  const { host = "", origin } = request.headers;
  // Any other name could be a stranger's that has been made to lead here. A tunnel may change the port.
  if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host))
    return new Refusal(403, "this server answers only as 127.0.0.1 or localhost");
  if (origin !== undefined && origin !== `http://${host}`)
    return new Refusal(403, "this server answers only its own page");
  if (!isSame(tokenIn(request), token) && !tickets.spend(request.url ?? ""))
    return new Refusal(401, "the token is missing or out of date; open the whole URL that Orrery printed");
  return undefined;
}
