import { once } from "node:events";
import type { IncomingMessage } from "node:http";
import { request } from "node:https";
import { json } from "node:stream/consumers";
import { InputError } from "@orrery/model";
import type { ServerAccess } from "./kubeconfig.ts";

/** Calls one of the routes that a running `orrery serve` has beside those of Kubernetes. */
export async function askServer({ url, certificate, token }: ServerAccess, method: string, path: string) {
  const headers = { authorization: `Bearer ${token}` };
  const sent = request(`${url}/orrery/${path}`, { method, headers, ca: certificate, agent: false }).end();
  const [response] = (await once(sent, "response").catch((error: Error) => {
    throw new InputError(`the server at ${url} does not answer (${error.message}); is it still running?`);
  })) as [IncomingMessage];
  const answer = await json(response);
  if (response.statusCode !== 200) throw new InputError((answer as { message: string }).message);
  return answer;
}
