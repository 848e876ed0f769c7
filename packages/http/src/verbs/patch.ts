import { checkPatchType } from "@orrery/apiserver";
import { ApiError, formatPath, goQuote, isList, isRecord, without } from "@orrery/model";
import { jsonTypeOf, type Patch } from "@orrery/schema";
import { presenterFor } from "../answer/presenter.ts";
import { unsupportedMediaType } from "../answer/refusals.ts";
import type { Call, Target, Verb } from "../exchange.ts";
import { parseYamlBody } from "../request/body.ts";
import { type Document, MalformedBody, parseJson } from "../request/json-text.ts";
import { checkItems } from "../request/list-items.ts";
import { flag } from "../request/query.ts";
import { writeRequest } from "../request/write-options.ts";
import { bodyOf } from "../subresources.ts";

const PATCH_TYPES = new Map<string, Patch["type"]>([
  ["application/json-patch+json", "json"],
  ["application/merge-patch+json", "merge"],
  ["application/strategic-merge-patch+json", "strategic"],
]);

const OPERATION_FIELDS = ["op", "path", "from", "value"];

/** The operations of a JSON patch are held to `fieldValidation` too. */
function withUnknownFields({ value, repeats }: Document): Document {
  const unknown = (isList(value) ? value : []).flatMap((operation, index) =>
    Object.keys(isRecord(operation) ? without(operation, ...OPERATION_FIELDS) : {}).map(
      (key) => `unknown field ${goQuote(formatPath([index, key]))}`,
    ),
  );
  return { value, repeats: [...repeats, ...unknown].map((fault) => `json patch ${fault}`) };
}

function patchIn({ api, body }: Call, target: Target, type: Patch["type"]): Document {
  try {
    const document = parseJson(body.toString());
    checkItems(document.value, target.definition);
    return type === "json" ? withUnknownFields(document) : document;
  } catch (error) {
    if (!(error instanceof MalformedBody)) throw error;
    // That there is no such object is said first.
    api.get(target.definition, target);
    throw ApiError.badRequest(type === "strategic" ? error.message : `error decoding patch: ${error.message}`);
  }
}

function appliedIn({ body, query, warn }: Call): unknown {
  let document: Document;
  try {
    document = parseYamlBody(body.toString());
  } catch (error) {
    if (!(error instanceof MalformedBody)) throw error;
    throw ApiError.badRequest(`error decoding YAML: error converting YAML to JSON: ${error.message}`);
  }
  if (document.value !== null && !isRecord(document.value)) {
    const why = `json: cannot unmarshal ${jsonTypeOf(document.value)} into Go value of type map[string]interface {}`;
    throw ApiError.badRequest(`error decoding YAML: error unmarshaling JSON: while decoding JSON: ${why}`);
  }
  const [repeat] = document.repeats;
  const validation = query.get("fieldValidation");
  if (repeat && validation === "Strict") {
    const why = `error converting YAML to JSON: yaml: unmarshal errors:\n  ${repeat}`;
    throw ApiError.badRequest(`error strict decoding YAML: ${why}`);
  }
  if (repeat && validation !== "Ignore") warn(repeat);
  return document.value;
}

const apply: Verb = async (call, target) => {
  const { definition, subresource } = target;
  const presenter = presenterFor(call, bodyOf(definition, subresource), "object");
  const request = { ...writeRequest(call, target, "apply"), force: flag(call.query, "force") };
  const body = appliedIn(call);
  checkItems(body, definition);
  const { object, isNew } = await call.services.live.transact(() => call.api.apply(definition, target, body, request));
  return { code: isNew ? 201 : 200, body: presenter.object(object) };
};

export const patch: Verb = async (call, target) => {
  // Unlike that of any other body, the type of a patch must match to the letter, and its parameters are not read.
  const [mediaType = ""] = (call.headers["content-type"] ?? "").split(";", 1);
  if (mediaType === "application/apply-patch+yaml") return apply(call, target);
  const type = PATCH_TYPES.get(mediaType);
  checkPatchType(target.definition, type);
  if (!type) throw unsupportedMediaType("415: Unsupported Media Type", {});
  const { definition, subresource } = target;
  const presenter = presenterFor(call, bodyOf(definition, subresource), "object");
  const request = writeRequest(call, target, "patch");
  const object = await call.services.live.transact(() => {
    const { value, repeats } = patchIn(call, target, type);
    return call.api.patch(definition, target, { type, body: value }, { ...request, repeats });
  });
  return { body: presenter.object(object) };
};
