import { GENERATED_NAME, type JsonRecord } from "@orrery/model";
import type { NameScheme, NameSite } from "@orrery/naming";
import { createWorld, type WorldOptions } from "@orrery/world";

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
export function nameShown(scheme: NameScheme, inputs: JsonRecord): string {
  const { maxPrefixLength, suffixLength } = GENERATED_NAME;
  const made = scheme.name(inputs, 0);
  return "name" in made ? made.name : made.generateName.slice(0, maxPrefixLength) + "?".repeat(suffixLength);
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
  schemes: site.schemes.map((scheme) => ({ id: scheme.id, name: nameShown(scheme, site.example) })),
});

/** All the sites of a world, or the one with this id. */
export function describeSites(id?: string, plugins?: WorldOptions["plugins"]): SiteReport[] {
  const world = createWorld({ clusters: { main: { nodes: 0 } }, plugins });
  try {
    return (id === undefined ? world.registry.sites : [world.registry.site(id)]).map(describe);
  } finally {
    world.close();
  }
}
