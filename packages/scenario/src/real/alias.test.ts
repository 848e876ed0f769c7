import { expect, test } from "vitest";
import { Alias } from "./alias.ts";

const alias = new Alias("orrery-1");

test("only fields that name a namespace go out under the fresh name", () => {
  const body = (namespace) => ({
    metadata: { name: "default", namespace, labels: { namespace: "default" } },
    data: { namespace: "default" },
    subjects: [{ name: "default", namespace }, { namespace: "team" }],
    namespaceSelector: { matchLabels: { "kubernetes.io/metadata.name": namespace } },
    patch: [
      { op: "add", path: "/subjects/0/namespace", value: namespace },
      { op: "add", path: "/subjects/0/name", value: "default" },
    ],
  });

  expect(alias.outward(body("default"))).toEqual(body("orrery-1"));
});

test("the fresh name comes back as default wherever it stands", () => {
  expect(alias.inward({ message: "assigned orrery-1/web" })).toEqual({ message: "assigned default/web" });
});
