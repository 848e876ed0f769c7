import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { InputError } from "@orrery/model";
import { parseSchemeChoice, schemeFor } from "@orrery/naming";
import { ChangeLog } from "@orrery/store";
import { World } from "@orrery/world";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { Folder } from "./support/command.ts";

const { registry } = new World({ clusters: {} });

const text = fc.oneof(
  fc.string({ unit: fc.constantFrom("a", "A", "-", ".", ":"), maxLength: 3 }),
  fc.string({ unit: "binary" }),
  fc.tuple(fc.nat(260), fc.string()).map(([length, end]) => "a-".repeat(length).slice(0, length) + end),
);
const identity = { group: text, kind: text, namespace: text, name: text };

test.each([
  ["propagation.binding", identity],
  ["propagation.work", identity],
  ["statefulset.claim", { template: text, set: text, ordinal: fc.nat(11) }],
])("name-hash at %s gives valid, distinct names for any identities", (id, fields) => {
  const site = registry.site(id);
  const scheme = schemeFor(site, "name-hash");
  const property = fc.property(fc.record(fields), fc.record(fields), (one, other) => {
    // Identities that differ in one part, or in which part has a text, are the likeliest to meet.
    const [first, second] = Object.keys(one);
    const swapped = { ...one, [first]: one[second], [second]: one[first] };
    const near = Object.keys(one).map((key) => ({ ...one, [key]: other[key] }));
    const all = [...new Map([one, other, swapped, ...near].map((each) => [JSON.stringify(each), each])).values()];
    const names = all.flatMap((inputs) => [0, 1].map((count) => scheme.name(inputs, count).name));
    expect(names.flatMap((name) => site.limit.syntax(name))).toEqual([]);
    expect(new Set(names).size).toBe(names.length);
  });
  fc.assert(property, { seed: 8, numRuns: 200 });
});

test.each(registry.sites)("an expression at $id sees every input", (site) => {
  const inputs = Object.keys(site.inputs);
  const scheme = schemeFor(site, { cel: inputs.map((input) => `string(${input})`).join(" + ") });
  expect(Object.values(scheme.name(site.example, 0))).toEqual([inputs.map((input) => site.example[input]).join("")]);
});

test.each([
  ["name-hash", "name-hash"],
  ["cel:'a' + name", { cel: "'a' + name" }],
  ["{cel: 'a' + name + 'b'}", { cel: "'a' + name + 'b'" }],
  [`{cel: "name + '-'"}`, { cel: "name + '-'" }],
])("the command line's %s", (written, choice) => expect(parseSchemeChoice(written)).toEqual(choice));

test("a negative length is an error", () => {
  const site = registry.site("statefulset.pod");
  expect(() => schemeFor(site, { cel: "truncate(set, -1)" }).name(site.example, 0)).toThrow(InputError);
});

const ROLLOUT = `name: rollout
steps:
  - apply:
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web}
      spec:
        selector: {matchLabels: {app: web}}
        template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: nginx}]}}
  - patch: {kind: Deployment, name: web, merge: {spec: {template: {metadata: {labels: {version: two}}}}}}
  - expect: {kind: ReplicaSet, count: 2}
`;

test.each([
  ["deployment +", "its inputs are deployment, hash, collisionCount"],
  ["size(deployment)", '"deployment":"web"'],
  ["string(1 / collisionCount)", '"collisionCount":0}: division by zero'],
  ["deployment", 'still gives the taken name "web"'],
])("the scheme %s is an error that names it and its input", async (cel, message) => {
  const naming = `deployment.replicaset=cel:${cel}`;
  const { status, stdout, stderr } = await new Folder({ "a.yaml": ROLLOUT }).orrery("run", ".", "--naming", naming);
  expect(stdout + stderr).toContain(`deployment.replicaset scheme {cel: ${cel}}`);
  expect(stdout + stderr).toContain(message);
  expect(status).toBe(2);
});

test("schemes chosen on the way go on in a saved world", () => {
  const folder = mkdtempSync(join(tmpdir(), "orrery-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const open = () => new World({ naming: { "propagation.work": "name-hash" } }, ChangeLog.inFile(join(folder, "a.db")));
  const first = open();
  first.commit();
  first.registry.choose("job.pod", { cel: "owner" });
  first.commit();
  first.close();

  const second = open();
  second.close();
  const inForce = (id) => second.registry.schemeAt(second.registry.site(id)).id;
  expect(["propagation.work", "job.pod"].map(inForce)).toEqual(["name-hash", "{cel: owner}"]);
});
