import { ApiError } from "@orrery/model";
import { notAcceptable, PAGE_NOT_FOUND } from "../answer/refusals.ts";
import type { Answer, Call } from "../exchange.ts";
import { documentsOf } from "./documents.ts";

const V2_PROTOBUF = "application/com.github.proto-openapi.spec.v2.v1.0+protobuf";

/** kubectl asks for version 2 before it applies a `List`. Given an empty document, it leaves the checks to the server. */
function version2({ headers }: Call): Answer {
  if (headers.accept?.includes("proto-openapi")) return { contentType: V2_PROTOBUF, body: new Uint8Array() };
  throw notAcceptable("OpenAPI v2 is not simulated: read /openapi/v3");
}

function version3({ api, prefix }: Call, path: string): Answer {
  const documents = documentsOf(api.catalog);
  if (path === "") {
    const links = [...documents].map(
      ([name, { hash }]) => [name, { serverRelativeURL: `${prefix}/openapi/v3/${name}?hash=${hash}` }] as const,
    );
    return { body: { paths: Object.fromEntries(links) } };
  }
  const document = documents.get(path);
  return document ? { contentType: "application/json", body: document.text } : PAGE_NOT_FOUND;
}

/** Answers whatever is under `/openapi`. */
export function openApi(call: Call): Answer {
  const [, version, ...path] = call.segments;
  if (call.method !== "GET") throw ApiError.methodNotAllowed();
  if (version === "v3") return version3(call, path.join("/"));
  return version === "v2" && path.length === 0 ? version2(call) : PAGE_NOT_FOUND;
}
