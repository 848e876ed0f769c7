// A provider's schema may let its objects hold anything, even in the fields that Cluster API reads.
import { isTrue, MINUTE } from "@orrery/model";
import { createWorld } from "@orrery/world";
import { describe, expect, onTestFinished, test } from "vitest";
import { at, by, refusal } from "./support/api-server.ts";
import { objectsIn } from "./support/management.ts";

const MANIFESTS = { "v1.0": ["class", "shop"], "v1.14": ["class-v1beta2", "shop-v1beta2"] };
const REFERENCE = {
  "v1.0": "spec.machineTemplate.infrastructureRef",
  "v1.14": "spec.machineTemplate.spec.infrastructureRef",
};

function provision(rules) {
  const world = createWorld({ settings: { "topology.rules": rules } });
  onTestFinished(() => world.close());
  const { api } = world.cluster();
  const advance = () => world.advanceTo(world.now() + 10 * MINUTE);
  for (const object of MANIFESTS[rules].flatMap((name) => objectsIn(`scenarios/topology/manifests/${name}.yaml`)))
    api.create(api.catalog.ofManifest(object.apiVersion, object.kind), "default", object, by);
  advance();
  const only = (kind) => api.list(api.catalog.named(kind))[0];
  const set = (kind, path, value) => {
    const body = path.split(".").reduceRight((inner, step) => ({ [step]: inner }), value);
    const request = { ...by, subresource: path.startsWith("status") ? "status" : undefined };
    api.patch(api.catalog.named(kind), at(only(kind).metadata.name), { type: "merge", body }, request);
  };
  return { advance, only, set };
}

describe.each(["v1.0", "v1.14"])("under the rules of %s", (rules) => {
  test.each([
    ["KubeadmControlPlane", REFERENCE[rules]],
    ["KubeadmControlPlane", "status.version"],
    ["KubeadmControlPlane", "status.conditions"],
    ["DockerCluster", "status.failureDomains"],
  ])("a Cluster recovers when its %s has the wrong type at %s", (kind, path) => {
    const { advance, only, set } = provision(rules);
    for (const value of [5, [null], { apiVersion: 5 }]) {
      set(kind, path, value);
      advance();

      const { status } = only("Cluster");
      expect(["TopologyReconciled", "Available"].filter((type) => !isTrue(status, type))).toEqual([]);
      expect(only("KubeadmControlPlane").status.version).toBe(only("Cluster").spec.topology.version);
    }
  });
});

test("a new version is refused while the control plane reports one that is no text", () => {
  const { set } = provision("v1.14");
  set("KubeadmControlPlane", "status.version", 5);

  const { message } = refusal(() => set("Cluster", "spec.topology.version", "v1.32.9"));

  expect(message).toContain("control plane is currently provisioning");
});
