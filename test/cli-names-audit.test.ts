import { join } from "node:path";
import { expect, test } from "vitest";
import { CHECKOUT, Folder } from "./support/command.ts";

const object = (apiVersion, kind, name, rest = {}, namespace = undefined) => ({
  apiVersion,
  kind,
  metadata: { name, namespace },
  ...rest,
});

const containers = [{ name: "main", image: "app:1" }];
const jobTemplate = { spec: { template: { spec: { containers, restartPolicy: "Never" } } } };

function statefulSet(name, claim, spec = {}) {
  const storage = { accessModes: ["ReadWriteOnce"], resources: { requests: { storage: "1Gi" } } };
  const labels = { app: name };
  return object("apps/v1", "StatefulSet", name, {
    spec: {
      selector: { matchLabels: labels },
      template: { metadata: { labels }, spec: { containers } },
      volumeClaimTemplates: [{ metadata: { name: claim }, spec: storage }],
      ...spec,
    },
  });
}

const policy = (selected, clusterAffinity) =>
  object("policy.karmada.io/v1alpha1", "ClusterPropagationPolicy", "all", {
    spec: {
      resourceSelectors: selected.map(({ apiVersion, kind }) => ({ apiVersion, kind })),
      placement: { clusterAffinity },
    },
  });

/** The objects are on the lines 1, 3, 5, ... */
const yaml = (objects) => objects.map((each) => JSON.stringify(each)).join("\n---\n");
const audit = (objects, ...flags) =>
  new Folder({ "all.yaml": yaml(objects) }).json("names", "audit", "all.yaml", ...flags);
const brief = ({ findings }) =>
  findings.map(({ problem, site, name, sources }) => [problem, site, name, sources.map(({ line }) => line)]);

const TWINS = [statefulSet("db", "data-eu"), statefulSet("eu-db", "data")];
const SHARED_CLAIM = ["collision", "statefulset.claim", "data-eu-db-0", [1, 3]];

test("two StatefulSets that share a claim are reported with their lines and a way out", async () => {
  const running = new Folder().start(["names", "audit", "-"]);
  running.child.stdin.end(yaml(TWINS));
  const { status, stdout } = await running.ended;

  expect(stdout).toContain("  Pod eu-db-0  56 to spare\n");
  expect(stdout).toContain(
    "  <stdin>:1  StatefulSet db\n  <stdin>:3  StatefulSet eu-db\n" +
      "  Way out: rename one of them, or try --naming statefulset.claim=name-hash\n",
  );
  expect(status).toBe(1);
});

test("another scheme tells the claims apart", async () => {
  const { status, report } = await audit(TWINS, "--naming", "statefulset.claim=name-hash");

  expect([status, report.findings]).toEqual([0, []]);
});

test.each([
  ["in members", [TWINS[0]], ["eu", "us"]],
  ["that no policy selects", [object("v1", "ConfigMap")], ["main"]],
])("workloads %s are followed back to their manifests", async (_, selected, clusters) => {
  const { report } = await audit([...TWINS, policy(selected, { clusterNames: ["eu", "us"] })]);

  expect(brief(report)).toEqual([SHARED_CLAIM]);
  expect(report.findings[0].clusters.toSorted()).toEqual(clusters);
});

test("the defects of Karmada's names are found", async () => {
  const role = (name) => object("rbac.authorization.k8s.io/v1", "ClusterRole", name);
  const templates = [
    object("a.example.com/v1", "Cluster", "main"),
    object("b.example.com/v1", "Cluster", "main"),
    role("team:reader"),
    role("team.reader"),
    role("ops::audit"),
    object("v1", "ConfigMap", "settings", {}, "t-9f39b6"),
    object("v1", "ConfigMap", "settings", {}, "t-43782e"),
    object("v1", "ConfigMap", "c".repeat(244), {}, "t-43782e"),
  ];
  const all = [...templates, policy(templates, { labelSelector: { matchLabels: { region: "eu" } } })];

  const { report } = await audit(all);

  expect(brief(report)).toEqual([
    ["collision", "propagation.binding", "main-cluster", [1, 3]],
    ["collision", "propagation.binding", "team.reader-clusterrole", [5, 7]],
    ["invalid", "propagation.binding", "ops..audit-clusterrole", [9]],
    ["collision", "propagation.work", "settings-74f89fc996", [11, 13]],
    ["too-long", "propagation.binding", `${"c".repeat(244)}-configmap`, [15]],
  ]);
  expect(report.assumptions).toContain("a hub with the members member-1 (region=eu)");
  const mended = await audit(all, "--naming=propagation.binding=name-hash", "--naming=propagation.work=name-hash");
  expect([mended.status, mended.report.findings]).toEqual([0, []]);
});

test("a yearly schedule fires beside one of every minute, and long names overflow", async () => {
  const [job, set] = ["j".repeat(53), "s".repeat(55)];
  const { report } = await audit([
    object("apps.kruise.io/v1alpha1", "AdvancedCronJob", job, {
      spec: { schedule: "0 0 1 1 *", template: { jobTemplate } },
    }),
    object("batch/v1", "CronJob", "often", { spec: { schedule: "* * * * *", jobTemplate } }),
    statefulSet(set, "data"),
  ]);

  expect(brief(report)).toEqual([
    ["too-long", "advancedcronjob.job", `${job}-1798761600`, [1]],
    ["too-long", "statefulset.revision", expect.stringContaining(set), [5]],
  ]);
  expect(report.tree[1].names).toMatchObject([{ name: "often-29453761", names: [{ name: "often-29453761-?????" }] }]);
});

test("of a huge StatefulSet the last ordinal counts, and the one at which another begins", async () => {
  const { report } = await audit([
    statefulSet("db", "data-eu", { replicas: 2_000_000_000 }),
    statefulSet("eu-db", "data", { ordinals: { start: 5000 } }),
  ]);

  expect(brief(report)).toEqual([["collision", "statefulset.claim", "data-eu-db-5000", [1, 3]]]);
  expect(report.tree[0].names).toContainEqual(expect.objectContaining({ name: "db-1999999999", spare: 50 }));
});

test("an override that asks for a hundred million replicas does not stop the audit", async () => {
  const overriders = { plaintext: [{ path: "/spec/replicas", operator: "replace", value: 100_000_000 }] };
  const override = object("policy.karmada.io/v1alpha1", "OverridePolicy", "more", {
    spec: { overrideRules: [{ overriders }] },
  });

  const { report } = await audit([...TWINS, policy(TWINS, { clusterNames: ["eu"] }), override]);

  expect(brief(report)).toContainEqual(SHARED_CLAIM);
  expect(report.assumptions).toContain("no override sets more than 200 replicas");
});

test("a scheme that gives no string is an error that names it and its input", async () => {
  const folder = new Folder({ "all.yaml": yaml(TWINS) });

  const { status, stderr } = await folder.orrery("names", "audit", ".", "--naming", "statefulset.claim=cel:ordinal");

  expect(stderr).toMatch(/^orrery: .*ordinal/);
  expect(status).toBe(2);
});

test("bad manifests are reported with their lines, and the rest are audited", async () => {
  const bad = [object("apps/v1", "Deploymnt", "web"), object("v1", "Service", "Not_Valid"), { kind: "Pod" }];
  const folder = new Folder({ "app/all.yaml": yaml([...TWINS, ...bad]), "app/values.yaml": "replicas: 2" });

  const { status, report } = await folder.json("names", "audit", "app");

  expect(brief(report)).toEqual([SHARED_CLAIM]);
  expect(report.errors.map(({ line }) => line)).toEqual([5, 7, 9]);
  expect(status).toBe(2);
});

test.each(["", "-v1beta2"])("a Cluster%s leads to Machines, even if it comes before its class", async (version) => {
  const files = ["shop", "class"].map((name) => join(CHECKOUT, `scenarios/topology/manifests/${name}${version}.yaml`));

  const { status, stdout } = await new Folder().orrery("names", "audit", ...files);

  expect(stdout).toMatch(/MachineSet shop-.*\n +Machine shop-/);
  expect(status).toBe(0);
});

test("no more than twenty members are made up for a spread constraint", async () => {
  const spec = {
    resourceSelectors: [{ apiVersion: "v1", kind: "ConfigMap" }],
    placement: { spreadConstraints: [{ spreadByField: "cluster", minGroups: 1e6, maxGroups: 1e6 }] },
  };
  const { report } = await audit([object("policy.karmada.io/v1alpha1", "PropagationPolicy", "wide", { spec })]);
  expect(report.assumptions.join().match(/member-\d+/g)).toHaveLength(20);
});
