import { type IncomingMessage, request as httpRequest } from "node:http";
import { request as httpsRequest } from "node:https";

export interface Server {
  readonly base: string;
  readonly token?: string;
}

export interface Request {
  readonly method?: string;
  readonly path: string;
  readonly contentType?: string;
  readonly accept?: string;
  readonly headers?: Record<string, string>;
  readonly body?: unknown;
  /** Sent as it is, in place of `body`. */
  readonly text?: string | Uint8Array;
  /** The answer is a watch, of which this many events are read. */
  readonly events?: number;
}

const PATIENCE = 60_000;

function parse(text: string) {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** Resolves when the headers have come. The body is left unread. */
export function open({ base, token }: Server, request: Request): Promise<IncomingMessage> {
  const { method = "GET", path, contentType = "application/json", accept = "application/json", body, text } = request;
  const payload = text ?? (body === undefined ? undefined : JSON.stringify(body));
  const headers = {
    accept,
    "user-agent": "conformance",
    ...(token && { authorization: `Bearer ${token}` }),
    ...(payload !== undefined && { "content-type": contentType, "content-length": Buffer.byteLength(payload) }),
    ...request.headers,
  };
  return new Promise((resolve, reject) => {
    const options = { method, path, headers, timeout: PATIENCE, rejectUnauthorized: false };
    const sent = (base.startsWith("https:") ? httpsRequest : httpRequest)(base, options, resolve);
    sent.on("timeout", () => sent.destroy(new Error(`no answer to ${method} ${path}`)));
    sent.on("error", reject).end(payload);
  });
}

/** The first events of a watch, or all if it ends before. */
export async function readEvents(response: IncomingMessage, count = Infinity) {
  const events = [];
  let rest = "";
  for await (const chunk of response.setEncoding("utf8")) {
    const lines = (rest + chunk).split("\n");
    rest = lines.pop() ?? "";
    events.push(...lines.map(parse));
    if (events.length >= count) break;
  }
  return events.slice(0, count);
}

export async function send(server: Server, request: Request) {
  const response = await open(server, request);
  const { statusCode: status = 0, headers, headersDistinct } = response;
  const body =
    request.events !== undefined && status === 200
      ? await readEvents(response, request.events)
      : parse(Buffer.concat(await response.toArray()).toString());
  return { status, headers, warnings: headersDistinct.warning, body };
}
