import { presenterFor } from "../answer/presenter.ts";
import { statusBody, unsupportedMediaType } from "../answer/refusals.ts";
import type { Call, Target, Verb } from "../exchange.ts";
import { objectIn } from "../request/body.ts";
import { formatOf } from "../request/media-types.ts";
import { writeRequest } from "../request/write-options.ts";
import { bodyOf } from "../subresources.ts";

const NO_PROTOBUF =
  "the body of the request was in an unknown format - accepted media types include: application/json, application/yaml";

/** What the verbs that carry a whole object begin with. */
function arrival(call: Call, target: Target, verb: "create" | "update") {
  const kind = bodyOf(target.definition, target.subresource);
  const presenter = presenterFor(call, kind, "object");
  const format = formatOf(call.headers["content-type"]);
  if (!format) throw unsupportedMediaType();
  if (format === "protobuf" && kind.custom) throw unsupportedMediaType(NO_PROTOBUF);
  const request = writeRequest(call, target, verb);
  const { value, repeats } = objectIn(call, kind);
  return { presenter, value, request: { ...request, repeats } };
}

export const create: Verb = async (call, target) => {
  const { presenter, value, request } = arrival(call, target, "create");
  const { definition, namespace } = target;
  const object = await call.services.live.transact(() => call.api.create(definition, namespace, value, request));
  return { code: 201, body: presenter.object(object) };
};

export const update: Verb = (call, target) => {
  const { presenter, value, request } = arrival(call, target, "update");
  const { api, services } = call;
  return services.live.transact(() => {
    const code = api.find(target.definition, target) ? 200 : 201;
    return { code, body: presenter.object(api.update(target.definition, target, value, request)) };
  });
};

/** A post to a subresource such as `binding`. */
export const act: Verb = async (call, target) => {
  const { value, request } = arrival(call, target, "create");
  const { definition, subresource = "" } = target;
  await call.services.live.transact(() => call.api.act(definition, target, value, { ...request, subresource }));
  return { code: 201, body: statusBody("Success", { code: 201 }) };
};
