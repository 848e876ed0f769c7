import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { CustomResourceDefinition } from "@orrery/crd";
import { discover, runScenarioIn, worldOptionsOf } from "@orrery/scenario";
import { createWorld, World } from "@orrery/world";
import { load } from "js-yaml";
import { expect, test } from "vitest";
import { clients } from "../support/clients.ts";
import { CHECKOUT } from "../support/command.ts";
import { fleetScenario } from "../support/fleets.ts";

const UPSTREAM = join(CHECKOUT, "../shared/upstream/karmada");
const by = { writer: "test", reason: "a test", fieldValidation: "Strict" };

test("kubectl shows the hub and the members of a served fleet, each in its context", async () => {
  const { run, get } = await clients({ "fleet.json": fleetScenario() }, ["fleet.json"]);

  expect(await run("kubectl config get-contexts -o name")).toBe("eu\nhub\nus");
  expect(await run("kubectl --context hub get clusters -l region=eu")).toMatch(/^NAME .*\neu .* Push +True /);
  expect(await run("kubectl --context hub get rb")).toMatch(/\nweb-deployment +True +True /);
  expect((await get("works -A --context hub")).items).toHaveLength(2);
  expect((await get("pods,nodes --context hub")).items).toEqual([]);

  await run("kubectl --context hub scale deployment web --replicas=3");
  await run("kubectl --context hub wait deployment/web --for=jsonpath={.status.readyReplicas}=6");
  expect(await run("kubectl --context us get deployments")).toMatch(/\nweb +3\/3 /);

  await run("kubectl --context hub delete deployment web");
  await run("kubectl --context eu wait deployment/web --for=delete");
});

/** A cluster that is no hub, with Karmada's own definitions. */
function judge() {
  const { api } = createWorld().cluster();
  for (const file of readdirSync(UPSTREAM).filter((name) => name.endsWith(".yaml"))) {
    api.create(CustomResourceDefinition, undefined, load(readFileSync(join(UPSTREAM, file), "utf8")), by);
  }
  return api;
}

test("all that is written in the shipped scenarios is valid under Karmada's own definitions, with no field pruned", async () => {
  const api = judge();
  const kindsSeen = new Set();
  for (const entry of discover([join(CHECKOUT, "scenarios/propagation")])) {
    const world = new World(await worldOptionsOf(entry));
    const written = [];
    world.store.changes.subscribe((change) => api.catalog.isDefined(change.resource) && written.push(change.object));
    expect((await runScenarioIn(world, entry)).failure, entry.name).toBeUndefined();
    world.close();

    for (const { metadata, status, ...content } of written) {
      const kind = api.catalog.ofManifest(content.apiVersion, content.kind);
      const address = { namespace: metadata.namespace && "default", name: metadata.name };
      const made = api.create(kind, address.namespace, { ...content, metadata: address }, by);
      const whole = status ? api.update(kind, address, { ...made, status }, { ...by, subresource: "status" }) : made;
      api.delete(kind, address, {}, by);
      expect(whole, entry.name).toMatchObject({ ...content, ...(status && { status }) });
      kindsSeen.add(kind.kind);
    }
  }
  expect([...kindsSeen]).toEqual(expect.arrayContaining(["ResourceBinding", "ClusterResourceBinding", "Work"]));
});
