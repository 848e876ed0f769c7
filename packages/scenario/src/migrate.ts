import { MIGRATING_SITES, migrationRequest } from "@orrery/propagation";
import type { World } from "@orrery/world";
import { SCENARIO_WRITER } from "./drivers/driver.ts";
import { itemsOf, type StepOf } from "./format/step.ts";

/** Only asks: the request is stored in each hub, where a controller finds it. */
export function migrate({ value, source, cluster, number, note }: StepOf<"migrate">, world: World): void {
  const sites = itemsOf(value, source.at("migrate")).map(([id, at]) => {
    const site = at.blame(() => world.registry.site(id));
    if (MIGRATING_SITES.some((each) => each.id === id)) return site;
    const able = MIGRATING_SITES.map((each) => each.id).join(" and ");
    throw at.error(`the site "${id}" cannot migrate: its objects keep their names for life; only ${able} can`);
  });
  const hubs = world.clusters.filter(({ name, spec }) => spec.hub && (cluster ?? name) === name);
  if (hubs.length === 0) {
    const lack = cluster === undefined ? "there is none; give a cluster `hub: true`" : `"${cluster}" is none`;
    throw source
      .at("migrate")
      .error(`${sites.map(({ id }) => id).join(" and ")} can migrate only in a hub, and ${lack}`);
  }
  const { kind, address, patch } = migrationRequest(sites);
  for (const { api } of hubs)
    api.patch(kind, address, patch, { writer: SCENARIO_WRITER, reason: `step ${number}: ${note ?? "migrate"}` });
}
