// The limits of docs/limits.md, each tried at its value and just past it, by the built command on a small heap.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CHECKOUT, Folder } from "./support/command.ts";
import { deployment } from "./support/fleets.ts";
import { send } from "./support/http-client.ts";
import { surplus } from "./support/scenarios.ts";
import { connect } from "./support/serve.ts";

const MIB = 2 ** 20;
const SMALL_HEAP = { NODE_OPTIONS: "--max-old-space-size=512" };
const CLASS = readFileSync(join(CHECKOUT, "scenarios/topology/manifests/class.yaml"), "utf8");

const many = <T>(count: number, make: (index: number) => T): T[] => Array.from({ length: count }, (_, i) => make(i));
const nested = (levels: number): string => "[".repeat(levels) + "]".repeat(levels);
const configMap = (data = {}) => ({ apiVersion: "v1", kind: "ConfigMap", metadata: { name: "a" }, data });
const clusters = (sizes: number[]) => Object.fromEntries(sizes.map((nodes, index) => [`c${index}`, { nodes }]));

const scenario = (steps: object[] = [], world = {}): string =>
  JSON.stringify({ ...world, steps: [...steps, { expect: { cel: "true" } }] });
const celCheck = (cel: string) => scenario([{ expect: { cel } }]);

/** A ConfigMap whose data are its labels, merged in again and again. */
function merging(keys: number, times: number): Record<string, string> {
  const labels = JSON.stringify(Object.fromEntries(many(keys, (n) => [`k${n}`, "v"])));
  const metadata = `{name: a, labels: &a ${labels}}`;
  return {
    "a.yaml": scenario([{ apply: "./merged.yaml" }]),
    "merged.yaml": `{apiVersion: v1, kind: ConfigMap, metadata: ${metadata}, data: {<<: [${many(times, () => "*a").join()}]}}`,
  };
}

/** A Cluster of a class whose one patch has this template. */
function topology(template: string, replicas = 1): Record<string, string> {
  const workers = { machineDeployments: [{ class: "worker", name: "w", replicas }] };
  const spec = { topology: { class: "small", version: "v1.33.0", workers } };
  const cluster = { apiVersion: "cluster.x-k8s.io/v1beta1", kind: "Cluster", metadata: { name: "shop" }, spec };
  return {
    "class.yaml": CLASS.replace(/template: "\{\{.*"/, () => `template: ${JSON.stringify(template)}`),
    "a.yaml": scenario([{ apply: ["./class.yaml", cluster] }, { expect: { kind: "MachineDeployment", count: 1 } }]),
  };
}

const run = (files: string | Record<string, string>) =>
  new Folder(typeof files === "string" ? { "a.yaml": files } : files).start(["run", "a.yaml"], SMALL_HEAP).ended;

function expectRefusal({ status, stdout, stderr }, words: string, wanted = 2): void {
  expect([status, stdout + stderr]).toEqual([wanted, expect.stringContaining(words)]);
  expect(stdout + stderr).not.toMatch(/^\s+at .*:\d+:\d+/m);
}

test.each([
  ["bytes of a file", 16 * MIB, (n) => `${scenario()}\n`.padEnd(n, "#"), "larger than the limit of 16 MiB"],
  ["documents in a file", 20_000, (n) => scenario() + "\n---".repeat(n - 1), "past the limit of 20000 documents"],
  ["keys that are merged 100 times", 9999, (n) => merging(n, 100), "limit of 1000000 keys"],
  ["mappings in one merge", 100, (n) => merging(1, n), "limit of 100 mappings"],
  ["repeat", 100_000, (n) => scenario([{ advance: "1s", repeat: n }]), "repeat is past the limit of 100000"],
  ["clusters", 1000, (n) => scenario([], { clusters: clusters(many(n, () => 0)) }), "past the limit of 1000"],
  ["nodes in a cluster", 5000, (n) => scenario([], { clusters: clusters([n]) }), "nodes is past the limit of 5000"],
  ["characters of CEL", 100_000, (n) => celCheck("true".padStart(n)), "limit 100000"],
  ["levels of CEL", 250, (n) => celCheck(`${"(".repeat(n - 1)}true${")".repeat(n - 1)}`), "limit exceeded: 250"],
  [
    "seconds after 9999 begins",
    365 * 86_400 - 1,
    (n) => scenario([{ advance: `${n}s` }], { start: "9999-01-01T00:00:00Z" }),
    "9999",
  ],
  [
    "levels of a file in flow style",
    99,
    (n) => ({
      "a.yaml": scenario([{ apply: "./deep.yaml", fails: { message: "unknown field" } }]),
      "deep.yaml": `{apiVersion: v1, kind: ConfigMap, metadata: {name: a}, deep: ${nested(n - 1)}}`,
    }),
    "limit of 100 levels",
  ],
])("%s: %d pass, and one more is wrong input", async (_, limit, input, words) => {
  expect(await run(input(limit))).toMatchObject({ status: 0, stderr: "" });
  expectRefusal(await run(input(limit + 1)), words);
});

const steps = (count: number) => `{{ range until ${count} }}{{ end }}a`;
const output = (bytes: number) => `{{ repeat ${bytes} "a" }}`;
const ifs = (levels: number) => `${"{{ if true }}".repeat(levels)}a${"{{ end }}".repeat(levels)}`;

test.each([
  ["steps", steps(300_000), steps(1_000_001)],
  ["bytes", `{{ len (repeat ${MIB} "a") | quote }}`, output(MIB + 1)],
  ["levels", ifs(49), ifs(101)],
])("a template of too many %s fails its Cluster, and one of fewer does not", async (_, within, past) => {
  expect(await run(topology(within))).toMatchObject({ status: 0, stderr: "" });
  expect(await run(topology(past))).toMatchObject({ status: 1, stderr: "" });
});

// To reach these takes minutes.
test.each([
  ["nodes in all", scenario([], { clusters: clusters([...many(10, () => 5000), 1]) }), "past the limit of 50000"],
  ["pods of a workload", scenario([{ apply: deployment("web", 150_001) }]), "past the limit of 150000 pods"],
  ["Machines of a set", topology("a", 5001), "past the limit of 5000 Machines"],
])("%s: one too many is refused before any is made", async (_, input, words) => {
  expectRefusal(await run(input), words);
});

test("the step that would make a world's 500,001st object is wrong input", async () => {
  const fill = (name: string) => ({ create: { ...configMap(), metadata: { name: `${name}-\${i}` } }, repeat: 100_000 });

  const outcome = await run(scenario(["a", "b", "c", "d", "e"].map(fill)));

  expectRefusal(outcome, "the world has reached the limit of 500000 objects");
  expect(outcome.stdout).toContain("step 5");
}, 600_000);

test.each([
  ["costs too much", `${"[0,1,2,3,4,5,6,7,8,9].all(a, ".repeat(7)}true${")".repeat(7)} ? hash : hash`, "cost"],
  ["collides for ever", "deployment", "after 100 collisions"],
])("a naming scheme that %s is wrong input", async (_, cel, words) => {
  const restart = {
    kind: "Deployment",
    name: "web",
    merge: { spec: { template: { metadata: { labels: { a: "b" } } } } },
  };
  const naming = { "deployment.replicaset": { cel } };

  expectRefusal(await run(scenario([{ apply: deployment("web", 1) }, { patch: restart }], { naming })), words);
});

test("a plan of 10,000 disturbances is read, and a longer one is not", async () => {
  const folder = new Folder({ "a.yaml": surplus("a") });
  await folder.orrery("explore", "a.yaml", "--runs", "20", "--faults", "lag", "--out", "found.json");
  const finding = JSON.parse(folder.read("found.json"));
  function replay(length: number) {
    folder.write("long.json", JSON.stringify({ ...finding, plan: many(length, () => finding.plan[0]) }));
    return folder.start(["run", "--replay", "long.json"], SMALL_HEAP).ended;
  }

  expect(await replay(10_000)).toMatchObject({ status: 1 });
  expectRefusal(await replay(10_001), "10000");
});

test.each([
  [["names", "compare", "--site", "propagation.work", "--size", "5000001"], "from 1 to 5000000"],
  [["serve", "--nodes", "5001"], "from 0 to 5000"],
])("%j is refused", async (args, words) => {
  expectRefusal(await new Folder().orrery(...args), words);
});

test("a fight over many objects is stopped after a hundred changes for each", async () => {
  const pinned = deployment("web", 10);
  Object.assign(pinned.spec.template.spec, { nodeName: "node-1" });
  const taint = { kind: "Node", name: "node-1", merge: { spec: { taints: [{ key: "out", effect: "NoExecute" }] } } };
  const folder = new Folder({ "a.yaml": scenario([{ patch: taint }, { apply: pinned }]) });

  const [{ failure, changes }] = (await folder.json("run", "a.yaml")).report.scenarios;

  expect(failure.message).toContain("never settles");
  expect(changes).toBeLessThan(30_000);
});

const MAPS = "/api/v1/namespaces/default/configmaps";
const DRY = { method: "POST", path: `${MAPS}?dryRun=All&fieldValidation=Ignore` };
const PATCH = {
  method: "PATCH",
  path: `${MAPS}/kube-root-ca.crt?dryRun=All`,
  contentType: "application/json-patch+json",
};
const withExtra = (extra: string) => `{"metadata": {"name": "a"}, "extra": ${extra}}`;
const LONG = "x".repeat(100_000);
const aliasing = (times: number) => withExtra(`[&a ${LONG}, ${many(times, () => "*a").join()}]`);
const copying = (times: number) => [
  { op: "add", path: "/data/a", value: LONG },
  ...many(times, () => ({ op: "copy", from: "/data/a", path: "/data/b" })),
];
const limited = (cpu: string) => ({
  method: "POST",
  path: "/api/v1/namespaces/default/resourcequotas?dryRun=All",
  body: { metadata: { name: "a" }, spec: { hard: { cpu } } },
});

const REQUESTS = [
  ["bytes of a body", 3 * MIB, (n) => ({ ...DRY, text: withExtra("1").padEnd(n) }), 413],
  ["levels of a body", 100, (n) => ({ ...DRY, text: withExtra(nested(n - 1)) }), 400],
  ["list items", 25_000, (n) => ({ ...DRY, text: withExtra(JSON.stringify(many(n, () => 0))) }), 400],
  [
    "operations of a patch",
    10_000,
    (n) => ({ ...PATCH, body: many(n, () => ({ op: "test", path: "/kind", value: "ConfigMap" })) }),
    413,
  ],
  ["copies of 100 kB", 31, (n) => ({ ...PATCH, body: copying(n) }), 422],
  ["aliases of 100 kB", 30, (n) => ({ ...DRY, contentType: "application/yaml", text: aliasing(n) }), 400],
  ["bytes of a ConfigMap", MIB, (n) => ({ ...DRY, body: configMap({ k: "x".repeat(n) }) }), 422],
  ["digits of a quantity", 900, (n) => limited("1".repeat(n)), 400],
  // Last, because this refusal closes the connection.
  ["KiB of headers", 15, (n) => ({ path: MAPS, headers: { padding: "x".repeat(n * 1024) } }), 431],
] as const;

async function serveOnSmallHeap() {
  const folder = new Folder();
  const { url, token } = await connect(folder.start(["serve", "--kubeconfig", "kubeconfig"], SMALL_HEAP), folder);
  return { base: url, token };
}

test("a server takes a request at each limit, and refuses one past it", async () => {
  const server = await serveOnSmallHeap();
  for (const [what, limit, request, code] of REQUESTS) {
    const [within, past] = [await send(server, request(limit)), await send(server, request(limit + 1))];
    expect([what, within.status < 300 || within.body, past.status]).toEqual([what, true, code]);
  }
});

test("a refusal lists a thousand faults, and counts the rest", async () => {
  const server = await serveOnSmallHeap();
  const refusalOf = async (faults: number) =>
    (await send(server, { ...DRY, body: configMap(Object.fromEntries(many(faults, (n) => [`/${n}`, ""]))) })).body;

  const [whole, cut] = [await refusalOf(1000), await refusalOf(200_000)];

  expect([whole.details.causes.length, cut.details.causes.length]).toEqual([1000, 1000]);
  expect(whole.message).not.toContain(" more]");
  expect(cut.message).toMatch(/, and 199000 more\]$/);
});
