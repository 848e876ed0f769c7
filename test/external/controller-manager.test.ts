import { expect, test } from "vitest";
import { clients } from "../support/clients.ts";

test("the real controller manager makes the ReplicaSet and pods of a Deployment, and collects them", async () => {
  const { kubeconfig, start, run, get } = await clients({}, ["--controllers", "none"]);
  await run("kubectl create deployment web --image=nginx --replicas=3");
  expect((await get("replicasets")).items).toEqual([]);

  start(
    "kube-controller-manager --kube-api-content-type=application/json --secure-port=0 --leader-elect=false",
    `--kubeconfig=${kubeconfig}`,
    "--controllers=deployment-controller,replicaset-controller,garbage-collector-controller",
  );
  await run("kubectl wait deployment/web --for=jsonpath={.status.replicas}=3 --timeout=2m");

  const [replicaSet, ...pods] = (await get("replicasets,pods")).items;
  expect(replicaSet.metadata.ownerReferences).toMatchObject([{ kind: "Deployment", name: "web" }]);
  expect(pods.map(({ metadata }) => metadata.ownerReferences[0].uid)).toEqual(Array(3).fill(replicaSet.metadata.uid));

  await run("kubectl delete deployment web --cascade=foreground --timeout=2m");
  expect((await get("replicasets,pods")).items).toEqual([]);
});
