// Starts the built `orrery serve` for one test.
import { once } from "node:events";
import { Agent, request } from "node:https";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { Folder, type Running } from "./command.ts";

/** Waits until the server is ready. It is ended with the test at the latest. */
export const startServer = (args: string[] = [], folder = new Folder()) =>
  connect(folder.start(["serve", "--kubeconfig", "kubeconfig", ...args]), folder);

/** For a server that writes `kubeconfig` in the folder. */
export async function connect(running: Running, folder: Folder) {
  await running.printed("stdout", "Ctrl-C stops it.");
  const config = JSON.parse(folder.read("kubeconfig"));
  const [{ cluster }] = config.clusters;
  const { token } = config.users[0].user;
  const agent = new Agent({ keepAlive: true, ca: Buffer.from(cluster["certificate-authority-data"], "base64") });
  onTestFinished(() => agent.destroy());

  /** One request to the first cluster. A PATCH is a merge patch. */
  async function send(method: string, path: string, body?: unknown, extraHeaders = {}) {
    const type = method === "PATCH" ? "application/merge-patch+json" : "application/json";
    const headers = { authorization: `Bearer ${token}`, ...(body && { "content-type": type }), ...extraHeaders };
    const sent = request(cluster.server + path, { method, agent, headers }).end(JSON.stringify(body));
    const [response] = await once(sent, "response");
    return { status: response.statusCode, body: JSON.parse(await text(response)) };
  }

  return { folder, running, config, kubeconfig: folder.at("kubeconfig"), url: cluster.server, token, agent, send };
}
