import type { ServerResponse } from "node:http";
import { printYaml } from "@orrery/yaml";
import type { Answer, Call } from "../exchange.ts";
import { acceptedTypes } from "../request/media-types.ts";

type Client = Pick<Call, "headers" | "query">;

// Kubernetes' limits, which keep the headers within what clients take.
const MAX_WARNINGS_LENGTH = 4096;
const CUT_WARNING_LENGTH = 256;

function warningHeaders(warnings: ReadonlySet<string>): string[] {
  const isTooLong = [...warnings].join("").length > MAX_WARNINGS_LENGTH;
  const headers: string[] = [];
  let room = MAX_WARNINGS_LENGTH;
  for (const warning of warnings) {
    if (room <= 0) break;
    const text = (isTooLong ? warning.slice(0, CUT_WARNING_LENGTH) : warning).replaceAll(/\p{Cc}/gu, " ");
    room -= text.length;
    // Node writes one byte for each character of a header, and clients expect UTF-8.
    headers.push(Buffer.from(`299 - "${text.replaceAll(/["\\]/g, "\\$&")}"`).toString("latin1"));
  }
  return headers;
}

/** People get indented JSON, and programs get it compact. */
function wantsPretty({ headers, query }: Client): boolean {
  const pretty = query.get("pretty");
  return pretty ? /^(1|t|true)$/i.test(pretty) : /^(curl|Wget|Mozilla)/.test(headers["user-agent"] ?? "");
}

function encode({ body, contentType }: Answer, client: Client): { type: string; payload: Uint8Array } {
  if (body instanceof Uint8Array) return { type: contentType ?? "application/octet-stream", payload: body };
  if (typeof body === "string") return { type: contentType ?? "text/plain; charset=utf-8", payload: Buffer.from(body) };
  if (acceptedTypes(client.headers.accept)[0]?.format === "yaml")
    return { type: "application/yaml", payload: Buffer.from(printYaml(body)) };
  const json = JSON.stringify(body, undefined, wantsPretty(client) ? 2 : undefined);
  return { type: contentType ?? "application/json", payload: Buffer.from(`${json}\n`) };
}

export function send(response: ServerResponse, answer: Answer, client: Client, warnings: readonly string[] = []): void {
  const { code = 200, retryAfter, stream } = answer;
  const headers: Record<string, string | string[] | number> = {
    "cache-control": "no-cache, private",
    "x-content-type-options": "nosniff",
    "content-type": "application/json",
  };
  if (warnings.length > 0) headers.warning = warningHeaders(new Set(warnings));
  if (retryAfter) headers["retry-after"] = String(retryAfter);
  if (stream) {
    response.writeHead(code, headers).flushHeaders();
    return stream(response);
  }
  const { type, payload } = encode(answer, client);
  headers["content-type"] = type;
  headers["content-length"] = payload.length;
  response.writeHead(code, headers).end(payload);
}
