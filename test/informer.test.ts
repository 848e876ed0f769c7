import { once } from "node:events";
import { connect, createServer, type Socket } from "node:net";
import { CoreV1Api, KubeConfig, makeInformer } from "@kubernetes/client-node";
import { expect, onTestFinished, test, vi } from "vitest";
import { startServer } from "./support/serve.ts";

const CONFIG_MAPS = "/api/v1/namespaces/default/configmaps";

/** Passes bytes to and from a server, over connections that the test can cut. */
async function relayTo(url: string) {
  const { hostname, port } = new URL(url);
  const sockets: Socket[] = [];
  const relay = createServer((client) => {
    const server = connect(Number(port), hostname);
    for (const socket of [client, server]) sockets.push(socket.on("error", cut));
    client.pipe(server).pipe(client);
  });
  function cut() {
    for (const socket of sockets.splice(0)) socket.destroy();
  }
  onTestFinished(() => {
    relay.close();
    cut();
  });
  await once(relay.listen(0, hostname), "listening");
  return { url: `https://${hostname}:${relay.address().port}`, cut };
}

test("an informer hears of every change once, across a dropped connection", async () => {
  const { config, url, send } = await startServer();
  const relay = await relayTo(url);
  const kubeconfig = new KubeConfig();
  kubeconfig.loadFromString(JSON.stringify(config).replaceAll(url, relay.url));
  const labelSelector = "watched";
  const list = vi.fn(() =>
    kubeconfig.makeApiClient(CoreV1Api).listNamespacedConfigMap({ namespace: "default", labelSelector }),
  );
  const informer = makeInformer(kubeconfig, CONFIG_MAPS, list, labelSelector);
  onTestFinished(() => informer.stop());
  const heard = [];
  for (const verb of ["add", "update", "delete"])
    informer.on(verb, (object) => heard.push(`${verb} ${object.metadata.name}`));
  const hasHeard = (text) => vi.waitUntil(() => heard.includes(text), { timeout: 60_000 });
  const create = (name) => send("POST", CONFIG_MAPS, { metadata: { name, labels: { watched: "yes" } } });

  await create("listed");
  await informer.start();
  await create("watched");
  await hasHeard("add watched");

  const dropped = new Promise((resolve) => informer.on("error", resolve));
  relay.cut();
  await dropped;
  await send("PATCH", `${CONFIG_MAPS}/listed`, { data: { a: "b" } });
  await send("DELETE", `${CONFIG_MAPS}/watched`);
  await create("missed");
  await informer.start();
  await create("later");
  await hasHeard("add later");

  expect(heard).toEqual(["add listed", "add watched", "update listed", "delete watched", "add missed", "add later"]);
  expect(list).toHaveBeenCalledOnce();
});
