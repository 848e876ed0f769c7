import type { BodyDefinition } from "@orrery/apiserver";
import { ApiError, goQuote, InputError, isRecord, MAX_DEPTH, MAX_REQUEST_BYTES, nestsDeeperThan } from "@orrery/model";
import { jsonTypeOf } from "@orrery/schema";
import { expandedBytes, isRepeatedKey, parseYaml, splitDocuments, YamlError } from "@orrery/yaml";
import { unsupportedMediaType } from "../answer/refusals.ts";
import type { Call } from "../exchange.ts";
import { decodeProtobuf } from "../protobuf/index.ts";
import { type Document, MalformedBody, parseJson, tooDeep } from "./json-text.ts";
import { checkItems } from "./list-items.ts";
import { formatOf } from "./media-types.ts";

function firstDocument(text: string, repeats: readonly string[]): Document {
  try {
    return { value: parseYaml(text, { allowRepeatedKeys: repeats.length > 0 }) ?? null, repeats };
  } catch (error) {
    if (!(error instanceof YamlError)) throw new MalformedBody(`yaml: ${(error as Error).message}`);
    const line = `line ${(error.mark?.line ?? 0) + 1}`;
    if (!isRepeatedKey(error)) throw new MalformedBody(`yaml: ${line}: ${error.reason}`);
    const [key = ""] = /[^\s"':]+/.exec(text.slice(error.mark.position)) ?? [];
    return firstDocument(text, [`${line}: key ${goQuote(key)} already set in map`]);
  }
}

/** As in Kubernetes, only the first document counts. */
export function parseYamlBody(whole: string): Document {
  const [first = "", second = ""] = splitDocuments(whole, 2);
  const text = /^[ \t]*[^#\s]/m.test(first) ? first : first + second;
  const document = firstDocument(text, []);
  try {
    if (text.includes("&") && expandedBytes(document.value) > MAX_REQUEST_BYTES)
      throw new MalformedBody("yaml: document contains excessive aliasing");
  } catch (error) {
    throw error instanceof InputError ? tooDeep() : error;
  }
  if (nestsDeeperThan(document.value, MAX_DEPTH)) throw tooDeep();
  return document;
}

/** The body, in whichever format it says that it has. */
export function documentIn({ headers, body }: Call): Document {
  switch (formatOf(headers["content-type"])) {
    case "json":
      try {
        return parseJson(body.toString());
      } catch (error) {
        throw error instanceof MalformedBody ? typeless(error.message) : error;
      }
    case "yaml":
      return parseYamlBody(body.toString());
    case "protobuf":
      return { value: decodeProtobuf(body), repeats: [] };
    default:
      throw unsupportedMediaType();
  }
}

const typeless = (why: string): MalformedBody =>
  new MalformedBody(`couldn't get version/kind; json parse error: ${why}`);

function checkEnvelope(value: unknown): void {
  const mismatch = (found: unknown, place: string) =>
    typeless(`json: cannot unmarshal ${jsonTypeOf(found)} into Go ${place}`);
  if (value === null) return;
  if (!isRecord(value)) {
    const envelope = String.raw`APIVersion string "json:\"apiVersion,omitempty\""; Kind string "json:\"kind,omitempty\""`;
    throw mismatch(value, `value of type struct { ${envelope} }`);
  }
  for (const field of ["apiVersion", "kind"]) {
    if (typeof (value[field] ?? "") !== "string") throw mismatch(value[field], `struct field .${field} of type string`);
  }
}

const EXCERPT_BYTES = 30;

function excerptOf(body: Buffer): string {
  if (body.length === 0) return "<empty>";
  const start = body.toString(body.toString("utf8", 0, 1) === "{" ? "utf8" : "hex", 0, EXCERPT_BYTES);
  return body.length > EXCERPT_BYTES ? `${start} ...` : start;
}

/** The body of a create or an update. */
export function objectIn(call: Call, definition: BodyDefinition): Document {
  try {
    const document = documentIn(call);
    checkItems(document.value, definition);
    checkEnvelope(document.value);
    return document;
  } catch (error) {
    if (!(error instanceof MalformedBody)) throw error;
    const why = `${error.message} (${excerptOf(call.body)})`;
    throw ApiError.badRequest(`the object provided is unrecognized (must be of type ${definition.kind}): ${why}`);
  }
}
