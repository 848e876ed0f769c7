import { createWorld } from "@orrery/world";
import { expect, test } from "vitest";
import { by } from "./support/api-server.ts";

function warningsOf(kind, spec) {
  const world = createWorld();
  const { api } = world.cluster();
  api.create(api.catalog.named(kind), "default", { metadata: { name: "db" }, spec }, by);
  world.settle();
  return world.warnings.list().map(({ message }) => message);
}

const containers = [{ name: "db", image: "db" }];

test("a claim template gives one warning, for its claims and their pods", () => {
  const labels = { app: "db" };
  const claim = { accessModes: ["ReadWriteOnce"], resources: { requests: { storage: "1Gi" } } };
  const spec = {
    replicas: 2,
    selector: { matchLabels: labels },
    template: { metadata: { labels }, spec: { containers } },
    volumeClaimTemplates: [{ metadata: { name: "data" }, spec: claim }],
  };
  expect(warningsOf("StatefulSet", spec)).toEqual([expect.stringContaining("never bound")]);
});

test("a pod whose claim is missing is warned of itself", () => {
  const volumes = [{ name: "data", persistentVolumeClaim: { claimName: "absent" } }];
  expect(warningsOf("Pod", { containers, volumes })).toEqual([expect.stringContaining("volume binding")]);
});
