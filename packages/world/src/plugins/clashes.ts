import { Settings, unknownName } from "@orrery/model";
import { type Extension, Misuse } from "@orrery/runtime";
import { shippedExtensions } from "../extensions.ts";
import { kindsOf } from "../fleet.ts";
import type { WorldOptions } from "../options.ts";

/** All that an extension gives a name to: in words, and as the name is written in its source. */
function namesIn(extension: Extension, settings: Settings): Map<string, string>[] {
  const { controllers = [], sites = [], schemes = [], settings: declared = [] } = extension;
  const one = (what: string, name: string, written = name) => new Map([[`the ${what} "${name}"`, written]]);
  const allSchemes = [
    ...sites.flatMap(({ id: site, schemes: own }) => own.map(({ id }) => ({ site, id }))),
    ...schemes,
  ];
  return [
    ...controllers.map(({ name }) => one("controller", name)),
    ...declared.map(({ id }) => one("setting", id)),
    ...sites.map(({ id }) => one("name site", id)),
    ...allSchemes.map(({ site, id }) => one(`${site} scheme`, id)),
    // The versions of one kind share its name.
    new Map(kindsOf([extension], settings).flatMap(({ resource, kind }) => [...one("kind", resource, kind)])),
  ];
}

/** Throws a Misuse if a plugin uses a name that is taken, or has a scheme for a site that there is not. */
export function checkPlugins({ plugins = [], disable = [] }: WorldOptions): void {
  const defaults = new Settings([]);
  const shipped = shippedExtensions();
  const named = (extension: Extension) => namesIn(extension, defaults).flatMap((names) => [...names]);
  const owners = new Map(shipped.flatMap(named).map(([thing]) => [thing, "Orrery"]));
  for (const name of disable) owners.delete(`the controller "${name}"`);
  const sites = [...shipped, ...plugins].flatMap((each) => each.sites ?? []).map(({ id }) => id);

  for (const plugin of plugins) {
    for (const { site } of plugin.schemes ?? []) {
      if (!sites.includes(site)) throw new Misuse(unknownName("name site", site, sites), site);
    }
    for (const [thing, written] of named(plugin)) {
      const owner = owners.get(thing);
      const canReplace = owner === "Orrery" && thing.startsWith("the controller");
      const advice = canReplace ? `to replace it, put ${written} in \`disable\`; or else rename yours` : "rename one";
      if (owner) throw new Misuse(`${owner} has ${thing} already: ${advice}`, written);
      owners.set(thing, `the plugin ${plugin.name}`);
    }
  }
}
