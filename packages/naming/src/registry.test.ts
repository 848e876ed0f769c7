import { defineKind } from "@orrery/model";
import { expect, test } from "vitest";
import { DNS_LABEL, NameRegistry } from "./index.ts";

const site = {
  id: "set.claim",
  kind: defineKind({ group: "", version: "v1", kind: "Claim", plural: "claims", namespaced: true }),
  limit: DNS_LABEL,
  schemes: [
    { id: "upstream", name: ({ claim, set }) => ({ name: `${claim}-${set}` }) },
    { id: "random", name: ({ claim }) => ({ generateName: `${claim}-` }) },
  ],
};

const set = (name, namespace = "default") => ({
  apiVersion: "v1",
  kind: "Set",
  metadata: { name, namespace, uid: namespace + name },
});
const ask = (registry, claim, source, cluster = "main") =>
  registry.name(site, { cluster, source, inputs: { claim, set: source.metadata.name } });

test("a name comes with its site, scheme, source and inputs", () => {
  expect(ask(new NameRegistry([site]), "data", set("db"))).toEqual({
    metadata: { name: "data-db" },
    origin: { site: "set.claim", scheme: "upstream", source: "Set default/db", inputs: { claim: "data", set: "db" } },
  });
});

test("two live sources that want one name collide", () => {
  const registry = new NameRegistry([site]);
  ask(registry, "data-eu", set("db"));
  ask(registry, "data", set("eu-db"));

  expect(registry.problems).toMatchObject([
    { problem: "collision", name: "data-eu-db", sources: ["Set default/db", "Set default/eu-db"] },
  ]);
});

test("asking twice, in another namespace or cluster, or after the first source is gone is no collision", () => {
  const registry = new NameRegistry([site]);
  ask(registry, "data-eu", set("db"));
  ask(registry, "data-eu", set("db"));
  ask(registry, "data", set("eu-db", "other"));
  ask(registry, "data", set("eu-db"), "other");
  registry.release(set("db"), "main");
  ask(registry, "data", set("eu-db"));

  expect(registry.problems).toEqual([]);
});

test("a name is free again once the child that had it is gone", () => {
  const registry = new NameRegistry([site]);
  ask(registry, "data-eu", set("db"));
  const ownerReferences = [{ uid: set("db").metadata.uid, controller: true }];
  registry.release(
    { kind: "Claim", metadata: { name: "data-eu-db", namespace: "default", uid: "claim", ownerReferences } },
    "main",
  );
  ask(registry, "data", set("eu-db"));

  expect(registry.problems).toEqual([]);
});

test("a name past the site's limit is too long, and one that breaks its syntax is invalid", () => {
  const registry = new NameRegistry([site]);
  for (const claim of ["x".repeat(60), "x".repeat(61), "Data"]) ask(registry, claim, set("db"));

  expect(registry.problems.map(({ problem, name }) => [problem, name.length])).toEqual([
    ["too-long", 64],
    ["invalid", 7],
  ]);
});

test("a chosen scheme names what is made from then on, and a prefix is judged as the API server will cut it", () => {
  const registry = new NameRegistry([site]);
  registry.choose("set.claim", "random");

  expect(ask(registry, "x".repeat(100), set("db")).metadata).toEqual({ generateName: `${"x".repeat(100)}-` });
  expect(registry.problems).toEqual([]);
});

test("a slip in a site or a scheme gets the likely one", () => {
  const registry = new NameRegistry([site]);
  expect(() => registry.choose("set.clam", "random")).toThrow('did you mean "set.claim"?');
  expect(() => registry.choose("set.claim", "randon")).toThrow('did you mean "random"?');
});

test("sources of one Kind are told apart by their groups, and a source that is made anew is not its own rival", () => {
  const registry = new NameRegistry([site]);
  const from = (apiVersion, uid) => ({ ...set("db"), apiVersion, metadata: { ...set("db").metadata, uid } });
  ask(registry, "data", from("a.io/v1", "1"));
  ask(registry, "data", from("a.io/v1", "2"));
  expect(registry.problems).toEqual([]);

  ask(registry, "data", from("b.io/v1", "3"));
  expect(registry.problems).toMatchObject([{ sources: ["Set.a.io default/db", "Set.b.io default/db"] }]);
});

test("names that live away from their sources collide only where they meet, and once for all such places", () => {
  const away = { ...site, namespaceOf: ({ member }) => member };
  const registry = new NameRegistry([away]);
  const send = (namespace, member) =>
    registry.name(away, { cluster: "main", source: set("db", namespace), inputs: { claim: "a", set: "b", member } });
  send("one", "east");
  send("two", "west");
  registry.release({ kind: "Claim", metadata: { namespace: "east", name: "a-b", uid: "claim" } }, "main");
  send("two", "east");
  expect(registry.problems).toEqual([]);

  send("one", "east");
  send("one", "west");
  expect(registry.problems).toMatchObject([{ name: "a-b", sources: ["Set two/db", "Set one/db"] }]);
});

test("a scheme that never runs out of names offers a thousand", () => {
  const counting = { ...site, schemes: [{ id: "upstream", name: (_, clashes) => ({ name: `a-${clashes}` }) }] };
  const request = { cluster: "main", source: set("db"), inputs: {} };
  const names = Array.from(new NameRegistry([counting]).candidates(counting, request), ({ metadata }) => metadata.name);
  expect([names.length, names.at(-1)]).toEqual([1000, "a-999"]);
});
