import { MINUTE, SECOND } from "@orrery/model";
import { filter } from "rxjs";
import { presenterFor } from "../answer/presenter.ts";
import { checkReached } from "../answer/refusals.ts";
import type { Verb } from "../exchange.ts";
import { LONGEST_WAIT } from "../live/pace.ts";
import { listOptions, parseVersion } from "../request/list-options.ts";

const DEFAULT_TIMEOUT = 30 * MINUTE;

export const watch: Verb = async (call, target) => {
  const { api, services } = call;
  const { definition } = target;
  const options = listOptions(call.query, target, "watch");
  const { selection, sendInitialEvents, allowWatchBookmarks, timeoutSeconds } = options;
  const presenter = presenterFor(call, definition, "events");
  const lens = api.lens(definition, selection);
  const asked = parseVersion(options.resourceVersion, "watch");

  const start = await services.live.transact(() => {
    const current = api.store.shared.version;
    if (!(sendInitialEvents ?? asked === 0)) return { initial: [], after: asked || current };
    checkReached(asked, current);
    return { initial: api.list(definition, selection), after: current };
  });
  const order = {
    ...start,
    cluster: api.store.cluster,
    lens,
    presenter,
    outdated: api.catalog.redefined.pipe(filter((resource) => resource === definition.resource)),
    wantsBookmarks: allowWatchBookmarks,
    marksInitialEnd: allowWatchBookmarks && sendInitialEvents === true,
    timeout: Math.min(Math.max(timeoutSeconds * SECOND || DEFAULT_TIMEOUT, 1), LONGEST_WAIT),
  };
  return { stream: (response) => services.watchers.add(order, response) };
};
