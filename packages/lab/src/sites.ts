import { GENERATED_NAME, type JsonRecord } from "@orrery/model";
import type { NameRegistry, NameSite, Naming } from "@orrery/naming";
import { World, type WorldOptions } from "@orrery/world";

export interface SiteReport {
  readonly id: string;
  readonly description: string;
  readonly kind: string;
  readonly inputs: Readonly<Record<string, string>>;
  readonly limit: { readonly maxLength: number; readonly syntax: string };
  readonly example: JsonRecord;
  /** Each with the name that it gives to the example. The first is the default. */
  readonly schemes: readonly { readonly id: string; readonly name: string }[];
}

/** With a `?` for each character that the API server draws. */
export function nameShown(made: Naming["metadata"]): string {
  const { maxPrefixLength, suffixLength } = GENERATED_NAME;
  return "name" in made ? made.name : made.generateName.slice(0, maxPrefixLength) + "?".repeat(suffixLength);
}

/** The sites and schemes that Orrery ships, and those of some plugins. */
export function registryWith(plugins: WorldOptions["plugins"]): NameRegistry {
  const world = new World({ clusters: {}, plugins });
  world.close();
  return world.registry;
}

/** The syntaxes of names are told apart by the punctuation that they allow. */
function syntaxOf({ limit }: NameSite): string {
  const allows = (name: string) => limit.syntax(name).length === 0;
  if (allows("a_b")) return "label value";
  return allows("a.b") ? "DNS subdomain" : "DNS label";
}

const describe = (site: NameSite): SiteReport => ({
  id: site.id,
  description: site.description,
  kind: site.kind.kind,
  inputs: site.inputs,
  limit: { maxLength: site.limit.maxLength, syntax: syntaxOf(site) },
  example: site.example,
  schemes: site.schemes.map((scheme) => ({ id: scheme.id, name: nameShown(scheme.name(site.example, 0)) })),
});

/** All the sites of a world, or the one with this id. */
export function describeSites(id?: string, plugins?: WorldOptions["plugins"]): SiteReport[] {
  const registry = registryWith(plugins);
  return (id === undefined ? registry.sites : [registry.site(id)]).map(describe);
}
