import { warnOfOrphans } from "@orrery/apiserver";
import { presenterFor } from "../answer/presenter.ts";
import { statusBody } from "../answer/refusals.ts";
import type { Verb } from "../exchange.ts";
import { deleteOptions } from "../request/delete-options.ts";
import { listOptions } from "../request/list-options.ts";
import { attributed } from "../request/write-options.ts";

export const deleteOne: Verb = async (call, target) => {
  const { definition, name } = target;
  const presenter = presenterFor(call, definition, "object");
  const { options, dryRun } = deleteOptions(call);
  const { object, isGone } = await call.services.live.transact(() =>
    call.api.delete(definition, target, options, { ...attributed(call), dryRun }),
  );
  // Only a client that uses the older option is told by the code that the object is still there.
  const code = !isGone && options.orphanDependents === false ? 202 : 200;
  if (!isGone || definition.rules.returnsDeleted) return { code, body: presenter.object(object) };
  const details = { name, group: definition.group || undefined, kind: definition.plural, uid: object.metadata.uid };
  return { body: statusBody("Success", { details }) };
};

/** Answers with the objects as they were before. */
export const deleteCollection: Verb = async (call, target) => {
  const { live, pager } = call.services;
  const { definition } = target;
  const presenter = presenterFor(call, definition, "list");
  const listing = listOptions(call.query, target, "list");
  const { objects, metadata } = await live.transact(() => {
    const page = pager.page(call, target, listing);
    const { options, dryRun } = deleteOptions(call);
    const request = { ...attributed(call), dryRun };
    warnOfOrphans(definition.rules, options, request);
    for (const { metadata: address } of page.objects) {
      if (call.api.find(definition, address)) call.api.delete(definition, address, options, request);
    }
    return page;
  });
  return { body: presenter.list(objects, metadata) };
};
