// The garbage collector, the namespace controllers and the cron controllers, under each reason of an `api` fault.
import { ConfigMap, CronJob, Job, Namespace, Pod, ServiceAccount } from "@orrery/builtins";
import { HOUR, MINUTE } from "@orrery/model";
import { API_ERROR_REASONS } from "@orrery/runtime";
import { createWorld, injectFault } from "@orrery/world";
import { describe, expect, onTestFinished, test } from "vitest";
import { at, by, named, template } from "./support/api-server.ts";

const FAULTS = [
  { verb: "get" },
  { committed: false },
  { committed: true },
  { committed: false, after: 2 },
  { committed: true, after: 1 },
];

/** These say that the work is done, and are believed. Only a restart, with its fresh list, makes up for them. */
const BELIEVED = new Set(["NotFound", "AlreadyExists"]);

/** Refuses the first few requests of a controller that come after `arrange`. */
function refusing(controller, fault, arrange = undefined) {
  const world = createWorld({ clusters: { main: { nodes: 1 } } });
  onTestFinished(() => world.close());
  const { api } = world.cluster();
  arrange?.(api);
  world.settle();
  const refusals = injectFault(world, { api: { controller, times: 3, ...fault } });
  return {
    api,
    advance: (time) => {
      world.advanceTo(world.now() + time);
      refusals.end();
      if (BELIEVED.has(fault.error)) injectFault(world, { crash: { controller } });
      world.settle();
    },
    names: (kind, namespace = "default") => api.list(kind, { namespace }).map(({ metadata }) => metadata.name),
  };
}

function addFamily(api) {
  const add = (name, ...owners) => {
    const ownerReferences = owners.map(({ apiVersion, kind, metadata }) => ({
      apiVersion,
      kind,
      name: metadata.name,
      uid: metadata.uid,
      blockOwnerDeletion: true,
    }));
    return api.create(ConfigMap, "default", named(name, { ownerReferences }), by);
  };
  const [parent, other] = [add("parent"), add("other")];
  add("grandchild", add("child", parent));
  add("shared", parent, other);
}

function addTeam(api) {
  api.create(Namespace, undefined, named("team"), by);
  api.create(ConfigMap, "team", named("settings"), by);
}

describe.each(API_ERROR_REASONS)("after refusals with %s", (error) => {
  const faults = FAULTS.map((fault) => ({ ...fault, error }));

  test.each(faults)("a deletion leaves exactly what its policy spares: %j", (fault) => {
    for (const propagationPolicy of ["Background", "Foreground", "Orphan"]) {
      const { api, advance, names } = refusing("lifecycle.garbage-collector", fault, addFamily);
      api.delete(ConfigMap, at("parent"), { propagationPolicy }, by);
      advance(HOUR);

      const orphans = propagationPolicy === "Orphan" ? ["child", "grandchild"] : [];
      expect(names(ConfigMap).toSorted()).toEqual([...orphans, "kube-root-ca.crt", "other", "shared"]);
      expect(api.get(ConfigMap, at("shared")).metadata.ownerReferences).toMatchObject([{ name: "other" }]);
    }
  });

  test.each(faults)("a new namespace gets its account and its certificate: %j", (fault) => {
    const { api, advance, names } = refusing("lifecycle.namespace-defaults", fault);
    api.create(Namespace, undefined, named("team"), by);
    advance(HOUR);

    expect([names(ServiceAccount, "team"), names(ConfigMap, "team")]).toEqual([["default"], ["kube-root-ca.crt"]]);
  });

  test.each(faults)("a deleted namespace goes, and leaves nothing: %j", (fault) => {
    const { api, advance, names } = refusing("lifecycle.namespace-deletion", fault, addTeam);
    api.create(Pod, "team", { ...named("web"), spec: template.spec }, by);
    api.delete(Namespace, { name: "team" }, {}, by);
    advance(HOUR);

    expect(api.find(Namespace, { name: "team" })).toBeUndefined();
    expect([Pod, ConfigMap, ServiceAccount].flatMap((kind) => names(kind, "team"))).toEqual([]);
  });

  describe.each(["cronjob", "advancedcronjob"])("a %s", (controller) => {
    const jobTemplate = { spec: { template: { spec: { ...template.spec, restartPolicy: "Never" } } } };

    test.each(faults)("starts each run once, and keeps its history short: %j", (fault) => {
      const { api, advance, names } = refusing(controller, fault);
      const kind = api.catalog.named(controller);
      const runs = kind.kind === CronJob.kind ? { jobTemplate } : { template: { jobTemplate } };
      const spec = { schedule: "@hourly", successfulJobsHistoryLimit: 1, ...runs };
      const started = [];
      api.watch(Job).subscribe(({ type, object }) => type === "create" && started.push(object.metadata.name));
      api.create(kind, "default", { apiVersion: kind.apiVersion, kind: kind.kind, ...named("report"), spec }, by);
      advance(4 * HOUR + 30 * MINUTE);

      expect([started.length, new Set(started).size]).toEqual([4, 4]);
      expect(names(Job)).toEqual(started.slice(-1));
      expect(api.get(kind, at("report")).status.lastScheduleTime).toBe("2026-01-01T04:00:00Z");
    });
  });
});
