import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { HOUR } from "@orrery/model";
import { createWorld } from "@orrery/world";
import { parseYaml } from "@orrery/yaml";
import { expect, test } from "vitest";
import { by } from "../support/api-server.ts";
import { clients } from "../support/clients.ts";
import { CHECKOUT } from "../support/command.ts";

const DEFINITIONS = join(CHECKOUT, "../shared/upstream/kruise");
const GROUP = "apps.kruise.io";

const manifest = (template) => ({
  apiVersion: `${GROUP}/v1alpha1`,
  kind: "AdvancedCronJob",
  metadata: { name: template.toLowerCase() },
  spec: {
    schedule: "@hourly",
    template: {
      [template]: {
        spec: { template: { spec: { restartPolicy: "Never", containers: [{ name: "main", image: "work" }] } } },
      },
    },
  },
});

/** Every state in which an AdvancedCronJob or a BroadcastJob is stored over two runs. */
function written() {
  const world = createWorld();
  const { api } = world.cluster();
  const objects = [];
  api.store.changes.subscribe(({ resource, object }) => resource.endsWith(GROUP) && objects.push(object));
  for (const template of ["jobTemplate", "broadcastJobTemplate"])
    api.create(api.catalog.named("acj"), "default", manifest(template), by);
  world.advanceTo(world.now() + 2.5 * HOUR);
  return objects;
}

test.each(["v1.6.4", "v1.9.0"])(
  "what the controllers write is valid by OpenKruise %s, and none of it is pruned",
  (release) => {
    // Under another group, nothing but upstream's schemas judges the objects.
    const { api } = createWorld().cluster();
    for (const file of readdirSync(join(DEFINITIONS, release))) {
      const definition = parseYaml(
        readFileSync(join(DEFINITIONS, release, file), "utf8").replaceAll(GROUP, "example.com"),
        { allowRepeatedKeys: false },
      );
      definition.spec.versions = definition.spec.versions
        .filter(({ name }) => name === "v1alpha1")
        .map((version) => ({ ...version, storage: true }));
      api.create(api.catalog.named("crd"), undefined, definition, by);
    }

    const objects = written();
    for (const [index, { kind: name, spec, status }] of objects.entries()) {
      const kind = api.catalog.named(`${name.toLowerCase()}s.example.com`);
      const created = api.create(
        kind,
        "default",
        { apiVersion: kind.apiVersion, kind: name, metadata: { name: `copy-${index}` }, spec },
        by,
      );
      const stored = api.update(kind, created.metadata, { ...created, status }, { ...by, subresource: "status" });
      expect({ spec: stored.spec, status: stored.status }).toEqual({ spec, status });
    }
    expect(objects.map(({ status }) => status?.phase ?? status?.active?.[0]?.kind)).toEqual(
      expect.arrayContaining(["Job", "BroadcastJob", "running", "completed"]),
    );
  },
);

test("kubectl applies an AdvancedCronJob, lists it and shows a denial, with upstream's definitions installed", async () => {
  const good = manifest("jobTemplate");
  const changed = (schedule) => JSON.stringify({ ...good, spec: { ...good.spec, schedule } });
  const { run, start } = await clients({
    "first.json": changed("@yearly"),
    "second.json": changed("@monthly"),
    "bad.json": changed("@never"),
  });

  await run("kubectl apply -f", join(DEFINITIONS, "v1.6.4"));
  await run("kubectl apply -f first.json");
  await run("kubectl apply -f second.json");
  await run("kubectl apply --server-side -n kube-public -f first.json");
  await run("kubectl apply --server-side -n kube-public -f second.json");

  expect(await run("kubectl get acj")).toMatch(
    /^NAME +SCHEDULE +TYPE +LASTSCHEDULETIME +AGE\njobtemplate +@monthly +Job +\d+s$/,
  );
  expect((await start("kubectl create -f bad.json").ended).stderr).toMatch(
    /^Error from server: error when creating "bad.json": admission webhook "vadvancedcronjob.kb.io" denied the request: spec.schedule/,
  );
});
