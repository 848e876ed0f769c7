import { expect, test } from "vitest";
import { clients } from "../support/clients.ts";

test("helm installs, upgrades, rolls back and uninstalls the chart that it creates", async () => {
  const { run, get } = await clients();
  const readyReplicas = async () => (await get("deployment shop")).status.readyReplicas;
  await run("helm create shop");

  expect(await run("helm install shop ./shop --wait --timeout=1m")).toContain("STATUS: deployed");
  expect(await readyReplicas()).toBe(1);

  await run("helm upgrade shop ./shop --set replicaCount=3,ingress.enabled=true --wait --timeout=1m");
  expect(await readyReplicas()).toBe(3);
  expect((await get("ingresses")).items).toHaveLength(1);

  await run("helm rollback shop 1 --wait --timeout=1m");
  expect(await readyReplicas()).toBe(1);
  expect((await get("ingresses")).items).toEqual([]);
  const history = JSON.parse(await run("helm history shop -o json"));
  expect(history.map(({ status }) => status)).toEqual(["superseded", "superseded", "deployed"]);

  await run("helm uninstall shop --wait --timeout=1m");
  expect((await get("all,serviceaccounts -l app.kubernetes.io/instance=shop")).items).toEqual([]);
  expect((await get("secrets")).items).toEqual([]);
});
