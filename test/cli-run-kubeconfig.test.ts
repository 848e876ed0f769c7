// `orrery run --kubeconfig`, with `orrery serve` in the part of the real cluster.
import { expect, test } from "vitest";
import { Folder } from "./support/command.ts";
import { passing, webScenario } from "./support/scenarios.ts";
import { startServer } from "./support/serve.ts";

const scenario = (head, ...steps) => `${head}\nsteps:\n${steps.map((step) => `  - ${step}\n`).join("")}`;
const object = (kind, metadata, rest = "", apiVersion = "v1") =>
  `{apiVersion: ${apiVersion}, kind: ${kind}, metadata: {${metadata}}, ${rest}}`;
const rbac = (kind, metadata, rest = "") => object(kind, metadata, rest, "rbac.authorization.k8s.io/v1");

const HELD = "finalizers: [example.com/hold]";
const CHECK = "expect: {kind: Pod, count: 0}";
const ROLES = "/apis/rbac.authorization.k8s.io/v1/clusterroles";
const CONFIG_MAPS = "/api/v1/namespaces/default/configmaps";

/** A server that holds some objects of somebody else. */
async function cluster(args = [], folder = new Folder()) {
  const server = await startServer(args, folder);
  await server.send("POST", CONFIG_MAPS, { metadata: { name: "theirs", labels: { app: "web" } } });
  await server.send("POST", ROLES, { metadata: { name: "theirs", labels: { app: "web" } } });
  const lists = ["/api/v1/namespaces", "/api/v1/configmaps", "/api/v1/pods", ROLES];
  return {
    ...server,
    contents: () => Promise.all(lists.map(async (path) => (await server.send("GET", path)).body.items)),
    async run(...scenarios) {
      folder.write("a.yaml", scenarios.join("---\n"));
      return folder.json("run", "a.yaml", "--kubeconfig", "kubeconfig");
    },
  };
}

test("a scenario sees its fresh namespace as default, and leaves the cluster as it was", async () => {
  const server = await cluster();
  const before = await server.contents();
  const subjects = "subjects: [{kind: ServiceAccount, name: default, namespace: default}]";
  const roleRef = "roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: mine}";

  const { status, report } = await server.run(
    webScenario(
      "everything",
      `apply: [${object("Namespace", "name: team")}, ${object("ConfigMap", `name: held, namespace: team, labels: {app: web}, ${HELD}`)}, ${rbac("ClusterRole", `name: mine, ${HELD}`)}, ${rbac("RoleBinding", "name: b", `${subjects}, ${roleRef}`)}]`,
      "patch: {kind: deploy, name: web, strategic: {spec: {replicas: 3, colour: red}}}",
      "{delete: {kind: Pod, name: none}, fails: {code: 404, reason: NotFound}}",
      "expect: {kind: Pod, count: 3, match: {metadata: {namespace: default}, status: {phase: Running}}}",
      `expect: {kind: RoleBinding, match: {${subjects}}}`,
      'expect: {kind: ConfigMap, namespace: "*", selector: app=web, names: [held]}',
    ),
  );

  expect(report.scenarios[0].failure).toBeUndefined();
  expect(report.scenarios).toMatchObject([
    { status: "passed", warnings: [{ message: 'unknown field "spec.colour"' }] },
  ]);
  expect(status).toBe(0);
  expect(await server.contents()).toEqual(before);
});

test("a failure is told as in the simulator, and cleared away where no controller helps", async () => {
  const server = await cluster(["--controllers", "none"]);
  const before = await server.contents();

  const { status, report } = await server.run(
    scenario(
      "name: bad",
      `apply: ${object("ConfigMap", `name: a, ${HELD}`, "data: {size: small}")}`,
      "expect: {kind: ConfigMap, name: a, match: {data: {size: large}}, within: 1s}",
    ),
  );

  expect(report.scenarios[0].failure).toMatchObject({
    message: 'ConfigMap "a" in default does not match after waiting 1s',
    line: 4,
    closest: "ConfigMap default/a",
    differences: [{ path: "data.size", expected: "large", actual: "small" }],
  });
  expect(report.scenarios[0].warnings).toMatchObject([{ message: expect.stringContaining("no controller") }]);
  expect(status).toBe(1);
  expect(await server.contents()).toEqual(before);
});

test("what needs the simulator or writes to another's object is skipped, and nothing is written", async () => {
  const server = await cluster(["--nodes", "0", "--speed", "0"]);
  const version = async () => (await server.send("GET", CONFIG_MAPS)).body.metadata.resourceVersion;
  const before = await version();
  const write = `apply: ${object("ConfigMap", "name: left")}`;
  const cases = [
    ["`pods`", "pods: [{ready: false}]", CHECK],
    ["`naming`", "naming: {job.pod: upstream}", CHECK],
    ["`settings`", "settings: {replicaset.expectations: false}", CHECK],
    ["`disable`", "disable: [job]", CHECK],
    ["step 2: `advance`", "", "advance: 1s", CHECK],
    ["`always`", "", "always: {kind: Pod, count: 0}"],
    ["`snapshot`", "", "snapshot: names.txt"],
    ["`changes`", "", "expect: {kind: ConfigMap, changes: create}"],
    ["`problem`", "", "expect: {problem: collision, count: 0}"],
    ["`settle: false`", "", `{${write}, settle: false}`, CHECK],
    ["no context eu", "clusters: {main: {}, eu: {}}", CHECK],
    ["`nodes: 2`, and the cluster has 0", "clusters: {main: {nodes: 2}}", CHECK],
    ["needs nodes", "", "expect: {kind: Node}"],
    ["writes Nodes", "", `apply: ${object("Node", "name: spare")}`, CHECK],
    ["a uid", "", "expect: {kind: cm, name: left, match: {metadata: {uid: 01c61ddf-3d23-4fb4-9d99-1c4895b79b98}}}"],
    ["ClusterRole theirs already", "", `apply: ${rbac("ClusterRole", "name: theirs")}`, CHECK],
    ["ClusterRole theirs already", "", "delete: {kind: ClusterRole, selector: app=web}", CHECK],
    ["Namespace kube-system already", "", `apply: ${object("Secret", "name: a, namespace: kube-system")}`, CHECK],
    ["Namespace kube-public already", "", "delete: {kind: cm, namespace: kube-public}", CHECK],
    ["deletes `default`", "", "delete: {kind: ns, name: default}", CHECK],
  ];

  const { status, report } = await server.run(...cases.map(([, head, ...steps]) => scenario(head, write, ...steps)));

  expect(report.scenarios).toMatchObject(
    cases.map(([reason]) => ({ status: "skipped", reason: expect.stringContaining(reason) })),
  );
  expect(report).toMatchObject({ passed: 0, skipped: cases.length });
  expect(status).toBe(0);
  expect(await version()).toBe(before);
});

test("an object that someone else makes during the run is not written to", async () => {
  const server = await cluster();
  const running = server.run(
    scenario("", "expect: {kind: ClusterRole, name: late}", "delete: {kind: ClusterRole, name: late}"),
  );
  const hasStarted = async () => JSON.stringify(await server.contents()).includes('"orrery-');
  await expect.poll(hasStarted, { timeout: 100_000 }).toBe(true);

  await server.send("POST", ROLES, { metadata: { name: "late" } });

  expect((await running).report.scenarios).toMatchObject([
    { status: "error", failure: { step: 2, message: expect.stringContaining("did not make ClusterRole late") } },
  ]);
  expect((await server.send("GET", `${ROLES}/late`)).status).toBe(200);
});

test("Ctrl-C removes what the scenario made before it ends the process", async () => {
  const server = await cluster();
  const before = await server.contents();
  const waits = "expect: {kind: Secret, within: 1h}";
  server.folder.write("a.yaml", scenario("", `apply: ${object("ConfigMap", `name: held, ${HELD}`)}`, waits));
  const running = server.folder.start(["run", "a.yaml", "--kubeconfig", "kubeconfig"]);
  const hasWritten = async () => JSON.stringify(await server.contents()).includes('"held"');
  await expect.poll(hasWritten, { timeout: 100_000 }).toBe(true);

  running.child.kill("SIGINT");

  expect(await running.ended).toMatchObject({ signal: "SIGINT", stdout: "" });
  expect(await server.contents()).toEqual(before);
});

test("each of several clusters is the context of its name", async () => {
  const clusters = "clusters: {eu: {nodes: 1}, us: {nodes: 2}}";
  const server = await cluster(["fleet.yaml"], new Folder({ "fleet.yaml": scenario(clusters, CHECK) }));

  const { report } = await server.run(
    scenario(
      clusters,
      `{apply: ${object("Secret", "name: a")}, cluster: us}`,
      "expect: [{kind: Secret, count: 0}, {kind: Secret, cluster: us, count: 1}, {kind: Node, cluster: us, count: 2}]",
    ),
  );

  expect(report.scenarios).toMatchObject([{ status: "passed" }]);
});

test("all three reports tell of a skipped scenario", async () => {
  const { folder } = await cluster();
  folder.write("a.yaml", webScenario("later", "advance: 1h", CHECK));
  const printed = async (reporter) =>
    (await folder.orrery("run", "a.yaml", "--kubeconfig", "kubeconfig", "--reporter", reporter)).stdout;
  const reason = "step 2: `advance` moves the simulator's clock";

  expect(await printed("pretty")).toContain(`skipped: ${reason}\n\n0 passed, 0 failed, 1 skipped`);
  expect(await printed("junit")).toMatch(new RegExp(`skipped="1"[^]*<skipped message="${reason}">`));
  expect(JSON.parse(await printed("json"))).toMatchObject({ skipped: 1, scenarios: [{ status: "skipped", reason }] });
});

test("a cluster that cannot be used is one clear error, and no other kubeconfig is tried", async () => {
  const { folder, config, kubeconfig, running } = await cluster();
  folder.write("a.yaml", `${passing("one")}---\n${passing("two")}`);
  async function errorWith(text, ...args) {
    if (text !== undefined) folder.write("other", typeof text === "string" ? text : JSON.stringify(text));
    const { status, stderr } = await folder.start(["run", "a.yaml", "--kubeconfig", "other", ...args], {
      KUBECONFIG: kubeconfig,
    }).ended;
    expect([status, stderr.split("\n").length]).toEqual([2, 2]);
    return stderr;
  }

  expect(await errorWith(undefined)).toContain("other does not exist");
  expect(await errorWith("")).toContain("other is not a kubeconfig");
  expect(await errorWith("token: secret\nusers: [")).toMatch(/^orrery: other is not a kubeconfig(?!.*secret)/);
  expect(await errorWith({ ...config, "current-context": "" })).toContain("has no current-context");
  expect(await errorWith({ ...config, "current-context": "gone" })).toContain('has no context "gone"');
  expect(await errorWith({ ...config, users: [{ ...config.users[0], user: { token: "wrong" } }] })).toContain("401");
  expect(await errorWith(config, "--seed", "2")).toContain("--seed is for the simulator");
  running.child.kill();
  await running.ended;
  expect(await errorWith(config)).toContain("cannot be reached: connect ECONNREFUSED");
});

test("only a run with a kubeconfig loads the Kubernetes client", async () => {
  const folder = new Folder({ "a.yaml": passing("one") });
  const loaded = async (...args) =>
    (await folder.start(["run", "a.yaml", ...args], { NODE_DEBUG: "module" }).ended).stderr;

  expect(await loaded("--kubeconfig", "missing")).toContain("/real-clusters-");
  expect(await loaded()).not.toContain("/real-clusters-");
});
