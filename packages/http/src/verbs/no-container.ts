import { ApiError } from "@orrery/model";
import type { Verb } from "../exchange.ts";

/** Logs, exec, attach, port-forward and proxy. A request to upgrade the connection gets the same plain answer. */
export const noContainer: Verb = async ({ api, services }, { definition, namespace, name, subresource }) => {
  // A proxy's target is written `[SCHEME:]NAME[:PORT]`.
  const bare = subresource === "proxy" ? name.replace(/^https?:(?=.*:)/, "").replace(/:.*/s, "") : name;
  await services.live.transact(() => api.get(definition, { namespace, name: bare }));
  throw ApiError.badRequest(
    `no container runs here: Orrery simulates the control plane only, so ${definition.plural}/${subresource} is not available`,
  );
};
