import { ApiError } from "@orrery/model";
import { presenterFor } from "../answer/presenter.ts";
import { checkReached } from "../answer/refusals.ts";
import type { Verb } from "../exchange.ts";
import { listOptions, parseVersion } from "../request/list-options.ts";
import { flag } from "../request/query.ts";
import { bodyOf } from "../subresources.ts";

export const get: Verb = async (call, target) => {
  const { api, query, services } = call;
  const { definition, subresource } = target;
  const presenter = presenterFor(call, bodyOf(definition, subresource), "object");
  if (flag(query, "export"))
    throw ApiError.badRequest("the export parameter, deprecated since v1.14, is no longer supported");
  checkReached(parseVersion(query.get("resourceVersion") ?? "", "get"), api.store.shared.version);
  return { body: presenter.object(await services.live.transact(() => api.get(definition, target, subresource))) };
};

export const list: Verb = async (call, target) => {
  const { live, pager } = call.services;
  const presenter = presenterFor(call, target.definition, "list");
  const options = listOptions(call.query, target, "list");
  const { objects, metadata } = await live.transact(() => pager.page(call, target, options));
  return { body: presenter.list(objects, metadata) };
};
