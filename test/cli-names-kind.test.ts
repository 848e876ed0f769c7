import { expect, test } from "vitest";
import { Folder } from "./support/command.ts";

const definition = (group: string, names: string) => `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: some.${group}}
spec:
  group: ${group}
  names: ${names}
`;

test("the candidates for ReplicaSet are weighed, and a clash is status 1", async () => {
  const kinds = ["Replicator", "Supervisor", "ReplicaSet", "ReplicationController"];
  const { status, report } = await new Folder().json("names", "kind", ...kinds);

  expect(status).toBe(1);
  expect(
    report.candidates.map(({ plural, clashes, completion, costs }) => [
      plural,
      clashes.map(({ resource, effect }) => `${resource} ${effect}`),
      completion.prefix,
      costs.map(({ longestName }) => longestName),
    ]),
  ).toEqual([
    ["replicators", [], "replicato", [242, 242]],
    ["supervisors", [], "su", [242, 242]],
    ["replicasets", ["replicasets.apps ambiguous"], "replicasets.e", [242, 242]],
    ["replicationcontrollers", ["replicationcontrollers ambiguous"], "replicationcontrollers.", [231, 242]],
  ]);
});

test("a free name is status 0, and its path is in the group", async () => {
  const { status, stdout } = await new Folder().orrery("names", "kind", "Gateway", "--group", "shop.example");

  expect(status).toBe(0);
  expect(stdout).toContain("/apis/shop.example/v1/namespaces/NAMESPACE/gateways\n");
  expect(stdout).toContain("gateways, but client-go's fake clients guess gatewaies");
});

test("plurals follow the ending", async () => {
  const kinds = ["Proxy", "Mesh", "Batch", "Box", "Class", "Path", "Shelf", "Knife", "Key", "Endpoints"];
  const { report } = await new Folder().json("names", "kind", ...kinds);

  expect(report.candidates.map(({ plural }) => plural).join(" ")).toBe(
    "proxies meshes batches boxes classes paths shelves knives keys endpoints",
  );
});

test("names clash with short names, and with the user's definitions", async () => {
  const folder = new Folder({
    "crds/a.yaml": definition("example.com", "{kind: Backup, plural: backups, shortNames: [saves]}"),
    "b.yaml": definition("other.example", "{kind: Person, plural: people}"),
  });
  const kinds = ["Deploy", "Save", "BackupList", "PERSON", "PersonList", "Backup"];
  const { report } = await folder.json("names", "kind", ...kinds, "--crds", "crds", "--crds", "b.yaml");

  const backups = { resource: "backups.example.com", effect: "refused", file: "crds/a.yaml", line: 1 };
  expect(report.candidates.map(({ clashes }) => clashes)).toEqual([
    [{ name: "deploy", as: "short name", resource: "deployments.apps", effect: "ambiguous" }],
    [{ name: "saves", as: "short name", ...backups }],
    [{ name: "BackupList", as: "list kind", ...backups }],
    [
      {
        name: "person",
        as: "singular",
        resource: "people.other.example",
        effect: "ambiguous",
        file: "b.yaml",
        line: 1,
      },
    ],
    [],
    [{ name: "Backup", as: "kind", ...backups }],
  ]);
  expect(report.candidates.at(-1).completion).toEqual({ against: ["backups.example.com"] });
});

test("an invalid candidate is said to be so, as text, and the others are still weighed", async () => {
  const kinds = ["My_Kind", "3D", "A".repeat(60), "Red\u001b[31m", "A".repeat(59)];
  const { status, stdout } = await new Folder().orrery("names", "kind", ...kinds);

  expect(status).toBe(1);
  expect(stdout.match(/^ {2}(invalid|plural)/gm).join("")).toBe("  invalid".repeat(4) + "  plural");
  expect(stdout).toContain("List, must be no more than 63 characters");
  expect(stdout).not.toContain("\u001b");
});

test("a bad definition is reported with its line, and the others still count", async () => {
  const folder = new Folder({
    "a.yaml": definition("a.example", "{kind: [Widget], plural: widgets}"),
    "b.yaml": definition("b.example", "{kind: Widget}"),
    "c.yaml": definition("c.example", "{kind: Widget, plural: widgets}"),
  });
  const { status, stdout, stderr } = await folder.orrery("names", "kind", "Widget", "--crds", ".");

  expect(status).toBe(2);
  expect(stderr).toMatch(/a\.yaml:6: .*\n.*b\.yaml:1: a definition needs/);
  expect(stdout).toContain("Widget is the kind of widgets.c.example");
});

test.each([
  [["kind"], "needs a name"],
  [["kind", "Widget", "--group", "Not A Group"], "is not an API group"],
  [["kind", "Widget", "--crds", "."], "there is no CustomResourceDefinition in ."],
  [["sites", "job.pods"], '"job.pod"'],
  [["sites", "job.pod", "cronjob.job"], "one site at most"],
])("names %j is a wrong call", async (args, message) => {
  const { status, report } = await new Folder().json("names", ...args);

  expect([status, report.error]).toEqual([2, expect.stringContaining(message)]);
});
