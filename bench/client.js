import { once } from "node:events";
import { Agent, request } from "node:https";
import { json } from "node:stream/consumers";

/** Returns what makes a request of an API server on loopback, and gives the response with its body unread. */
export function openerOf({ clusters: [{ cluster }], users: [{ user }] }) {
  const authority = cluster["certificate-authority-data"];
  const agent = new Agent({
    keepAlive: true,
    ...(authority ? { ca: Buffer.from(authority, "base64") } : { rejectUnauthorized: false }),
  });

  return async function open(method, path, body) {
    const headers = {
      authorization: `Bearer ${user.token}`,
      "content-type": method === "PATCH" ? "application/merge-patch+json" : "application/json",
    };
    const sent = request(cluster.server + path, { method, agent, headers }).end(body && JSON.stringify(body));
    const [response] = await once(sent, "response");
    return response;
  };
}

/** A bare client, so that as little as possible of a measurement is the client's. */
export function clientOf(kubeconfig) {
  const open = openerOf(kubeconfig);

  return async function send(method, path, body) {
    const response = await open(method, path, body);
    const answer = await json(response);
    if (response.statusCode >= 300) throw new Error(`${method} ${path}: ${answer.message}`);
    return answer;
  };
}
