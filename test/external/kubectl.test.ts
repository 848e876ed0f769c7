import { describe, expect, test } from "vitest";
import { clients } from "../support/clients.ts";

function web(container = {}, spec = {}) {
  const labels = { app: "web" };
  const template = { metadata: { labels }, spec: { containers: [{ name: "web", image: "nginx:1", ...container }] } };
  return JSON.stringify({
    apiVersion: "apps/v1",
    kind: "Deployment",
    metadata: { name: "web" },
    spec: { replicas: 3, selector: { matchLabels: labels }, template, ...spec },
  });
}

async function withWeb() {
  const session = await clients({ "web.json": web() });
  await session.run("kubectl apply -f web.json");
  await session.run("kubectl rollout status deployment/web --timeout=1m");
  return session;
}

const variables = (...names) => ({ env: names.map((name) => ({ name, value: "1" })) });
const containerOf = (deployment) => deployment.spec.template.spec.containers[0];

describe("reading", () => {
  test("get and describe", async () => {
    const { run } = await withWeb();

    expect(await run("kubectl get deploy")).toMatch(/^NAME +READY +UP-TO-DATE +AVAILABLE +AGE\nweb +3\/3 +3 +3 /);
    expect((await run("kubectl get pods -o wide --chunk-size=2")).match(/1\/1 +Running .* node-\d/g)).toHaveLength(3);
    expect(await run("kubectl get all -A")).toContain("replicaset.apps/web-");
    expect(await run("kubectl describe deployment web")).toContain("3 desired | 3 updated | 3 total | 3 available");
    expect(await run("kubectl describe pods")).toMatch(/Controlled By: +ReplicaSet\/web-/);
    expect(await run("kubectl describe node node-1")).toContain("Non-terminated Pods:");
  });

  test("get --watch", async () => {
    const { run, start } = await clients();
    const watch = start("kubectl get configmaps --watch --output-watch-events");
    await watch.printed("stdout", "kube-root-ca.crt");

    await run("kubectl create configmap seen");
    await run("kubectl delete configmap seen");

    await watch.printed("stdout", "seen", 2);
    expect(watch.output.stdout).toMatch(/ADDED +seen .*\nDELETED +seen/);
  });

  test("explain", async () => {
    const { run } = await clients();

    expect(await run("kubectl explain deployment.spec")).toMatch(/selector\t<LabelSelector> -required-/);
    expect(await run("kubectl explain pod.spec.restartPolicy")).toMatch(/ENUM:\s+Always\s+Never\s+OnFailure/);
    expect(await run("kubectl explain crd --recursive")).toContain("openAPIV3Schema\t<JSONSchemaProps>");
  });

  test("auth", async () => {
    const { run } = await clients();

    expect(await run("kubectl auth can-i delete pods")).toBe("yes");
    expect(await run("kubectl auth whoami")).toContain("system:authenticated");
  });

  test("logs and exec say that no container runs", async () => {
    const { start } = await withWeb();

    for (const line of [
      "kubectl logs deploy/web",
      "kubectl exec deploy/web -- ls",
      "kubectl port-forward deploy/web :80",
    ]) {
      expect(await start(line).ended).toMatchObject({ status: 1, stderr: expect.stringMatching(/no container/i) });
    }
  });

  test("each cluster has a context", async () => {
    const fleet = "name: fleet\nclusters: {us: {nodes: 1}, eu: {nodes: 2}}\nsteps: [{expect: {kind: Node}}]\n";
    const { run } = await clients({ "fleet.yaml": fleet, "web.json": web() }, ["fleet.yaml"]);

    await run("kubectl --context eu apply -f web.json");

    expect(await run("kubectl --context eu get nodes,deploy -o name")).toBe(
      "node/node-1\nnode/node-2\ndeployment.apps/web",
    );
    expect(await run("kubectl get nodes,deploy -o name")).toBe("node/node-1");
    expect(await run("kubectl --context eu explain job.spec")).toContain("backoffLimit");
  });
});

describe("writing", () => {
  test("create, whose generators send protobuf", async () => {
    const { run, get } = await clients();

    for (const generator of [
      "namespace team",
      "deployment idle --image=nginx --replicas=0",
      "secret generic key --from-literal=a=b",
      "service clusterip idle --tcp=80:http",
      "cronjob nightly --image=busybox --schedule=@daily",
      "job once --from=cronjob/nightly",
      "quota small --hard=cpu=500m -n team",
      "role reader --verb=get --resource=pods",
      "ingress idle --rule=a.example/=idle:80",
    ]) {
      expect(await run(`kubectl create ${generator}`)).toMatch(/ created$/);
    }

    expect((await get("deployment idle")).spec.replicas).toBe(0);
    expect((await get("secret key")).data).toEqual({ a: "Yg==" });
    expect((await get("service idle")).spec.ports).toMatchObject([{ port: 80, targetPort: "http" }]);
  });

  test("apply keeps what others added, and drops what the file dropped", async () => {
    const { folder, run, get } = await clients({ "web.json": web(variables("A", "B")) });
    expect(await run("kubectl apply -f web.json")).toBe("deployment.apps/web created");
    expect(await run("kubectl apply -f web.json")).toBe("deployment.apps/web unchanged");
    await run("kubectl set env deployment/web OTHER=1");

    folder.write("web.json", web(variables("A"), { strategy: { type: "Recreate" } }));
    expect(await run("kubectl apply -f web.json")).toBe("deployment.apps/web configured");

    const deployment = await get("deployment web");
    expect(containerOf(deployment)).toMatchObject(variables("A", "OTHER"));
    expect(deployment.spec.strategy).toEqual({ type: "Recreate" });
  });

  test("apply takes a List, and refuses an unknown field", async () => {
    const list = `{"apiVersion": "v1", "kind": "List", "items": [${web()}]}`;
    const { run, start } = await clients({ "list.json": list, "typo.json": web({}, { replica: 1 }) });

    expect((await start("kubectl apply -f typo.json").ended).stderr).toContain('unknown field "spec.replica"');
    expect(await run("kubectl apply -f list.json")).toBe("deployment.apps/web created");
  });

  test("apply --server-side takes over from apply, and reports conflicts", async () => {
    const { run, start, get } = await withWeb();
    expect(await run("kubectl apply --server-side -f web.json")).toBe("deployment.apps/web serverside-applied");
    await run("kubectl scale deployment web --replicas=5");

    const refused = await start("kubectl apply --server-side -f web.json").ended;
    expect(refused.stderr).toContain('conflict with "kubectl" with subresource "scale" using apps/v1: .spec.replicas');

    await run("kubectl apply --server-side --force-conflicts -f web.json");
    expect((await get("deployment web")).spec.replicas).toBe(3);
  });

  test("diff shows a change without making it", async () => {
    const { folder, run, start, get } = await withWeb();
    expect(await run("kubectl diff -f web.json")).toBe("");

    folder.write("web.json", web({ image: "nginx:2" }));
    const { status, stdout } = await start("kubectl diff -f web.json").ended;

    expect(status).toBe(1);
    expect(stdout).toMatch(/^- +- image: nginx:1\n\+ +- image: nginx:2$/m);
    expect(containerOf(await get("deployment web")).image).toBe("nginx:1");
  });

  test("patch, scale and wait", async () => {
    const { run, get } = await withWeb();

    await run("kubectl patch deployment web -p", '{"spec": {"minReadySeconds": 1}}');
    await run("kubectl patch deployment web --type=merge -p", '{"spec": {"revisionHistoryLimit": 2}}');
    await run("kubectl patch deployment web --type=json -p", '[{"op": "remove", "path": "/spec/minReadySeconds"}]');
    await run("kubectl scale deployment web --current-replicas=3 --replicas=5");
    await run("kubectl wait deployment/web --for=jsonpath={.status.availableReplicas}=5 --timeout=1m");

    const { spec } = await get("deployment web");
    expect([spec.minReadySeconds, spec.revisionHistoryLimit]).toEqual([undefined, 2]);
    expect((await get("pods")).items).toHaveLength(5);
  });

  test("a strategic patch replaces the selector of a disruption budget whole", async () => {
    const { run, get } = await clients();
    await run("kubectl create poddisruptionbudget web --selector=a=b --min-available=1");

    await run("kubectl patch pdb web -p", '{"spec": {"selector": {"matchLabels": {"c": "d"}}}}');

    expect((await get("pdb web")).spec.selector).toEqual({ matchLabels: { c: "d" } });
  });

  test("rollout status, history and undo", async () => {
    const { run, start, get } = await withWeb();
    await run("kubectl set image deployment/web web=nginx:2");
    expect(await run("kubectl rollout status deployment/web --timeout=1m")).toContain("successfully rolled out");

    expect((await start("kubectl rollout undo deployment/web").ended).stdout).toContain("rolled back");
    await run("kubectl rollout status deployment/web --timeout=1m");

    expect(await run("kubectl rollout history deployment/web")).toMatch(/^2 +<none>\n3 +<none>/m);
    expect((await get("pods")).items.map(({ spec }) => spec.containers[0].image)).toEqual(Array(3).fill("nginx:1"));
  });

  test("rollout status, history and undo of a StatefulSet", async () => {
    const { run, start, get } = await clients({ "web.json": web().replace('"Deployment"', '"StatefulSet"') });
    await run("kubectl apply -f web.json");
    await run("kubectl rollout status statefulset/web --timeout=1m");
    await run("kubectl set image statefulset/web web=nginx:2");
    expect(await run("kubectl rollout status statefulset/web --timeout=1m")).toContain("roll out complete");

    expect((await start("kubectl rollout undo statefulset/web").ended).stdout).toContain("rolled back");
    await run("kubectl rollout status statefulset/web --timeout=1m");

    expect(await run("kubectl rollout history statefulset/web")).toMatch(/^2 +<none>\n3 +<none>/m);
    expect((await get("pods")).items.map(({ spec }) => spec.containers[0].image)).toEqual(Array(3).fill("nginx:1"));
  });

  test("delete waits for dependents, and for a namespace to empty", async () => {
    const { run, get } = await withWeb();
    await run("kubectl create namespace team");
    await run("kubectl apply -n team -f web.json");

    await run("kubectl delete deployment web --cascade=foreground --timeout=1m");
    await run("kubectl delete namespace team --timeout=1m");

    expect((await get("deployments,replicasets,pods -A")).items).toEqual([]);
  });

  test("drain moves pods away, within their disruption budget", async () => {
    const { run, get } = await withWeb();
    await run("kubectl create poddisruptionbudget web --selector=app=web --min-available=2");

    expect(await run("kubectl drain node-1 --timeout=1m")).toMatch(/pod\/web-\S+ evicted\nnode\/node-1 drained/);

    await run("kubectl rollout status deployment/web --timeout=1m");
    const nodes = (await get("pods")).items.map(({ spec }) => spec.nodeName);
    expect(nodes).toEqual(Array(3).fill(expect.stringMatching(/^node-[23]$/)));
  });
});

test("a DaemonSet rolls out and back, and stays on a drained node", async () => {
  const agent = { ...JSON.parse(web({}, { replicas: undefined })), kind: "DaemonSet" };
  const { run, start } = await clients({ "agent.json": JSON.stringify(agent) });
  const images = () => run("kubectl get pods -o jsonpath={.items[*].spec.containers[0].image}");
  await run("kubectl apply -f agent.json");
  await run("kubectl rollout status daemonset/web --timeout=1m");

  await run("kubectl set image daemonset/web web=nginx:2");
  await run("kubectl rollout status daemonset/web --timeout=1m");
  expect(await images()).toBe("nginx:2 nginx:2 nginx:2");

  await run("kubectl rollout undo daemonset/web");
  await run("kubectl rollout status daemonset/web --timeout=1m");
  const drain = await start("kubectl drain node-1 --ignore-daemonsets").ended;
  expect(drain).toMatchObject({ status: 0, stderr: expect.stringContaining("ignoring DaemonSet-managed Pods") });
  expect(await images()).toBe("nginx:1 nginx:1 nginx:1");
});
