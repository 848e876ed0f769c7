import type { ApiServer } from "@orrery/apiserver";
import { InputError, valueAt } from "@orrery/model";
import { findManifests, type Manifest, sifted } from "@orrery/scenario";
import { decode } from "@orrery/schema";
import { createWorld } from "@orrery/world";
import { schemaReports, type Version } from "./costs.ts";
import type { DefinitionReport, Report } from "./report.ts";
import { DEFINITIONS, verdictOn } from "./verdict.ts";

function versionsOf({ body }: Manifest, api: ApiServer): readonly Version[] {
  const { value } = decode(body, api.catalog.named(DEFINITIONS).schema());
  return (valueAt(value, ["spec", "versions"]) ?? []) as readonly Version[];
}

function checkDefinition(manifest: Manifest, api: ApiServer): DefinitionReport {
  const { causes, warnings, isWellFormed } = verdictOn(manifest, api);
  const name = valueAt(manifest.body, ["metadata", "name"]);
  return {
    name: typeof name === "string" ? name : "",
    file: manifest.source.file,
    line: manifest.source.line,
    accepted: causes.length === 0,
    causes,
    warnings,
    schemas: isWellFormed ? schemaReports(versionsOf(manifest, api), manifest) : [],
  };
}

/** Judges each definition on its own, as if it were the first in a new cluster. */
export function checkPaths(paths: readonly string[]): Report {
  const found = findManifests("CustomResourceDefinition", paths);
  if (found.length === 0) throw new InputError(`there is no CustomResourceDefinition in ${paths.join(", ")}`);
  const world = createWorld({ clusters: { main: { nodes: 0 } } });
  try {
    const { api } = world.cluster();
    const { read, errors } = sifted(found);
    const definitions = read.map((manifest) => checkDefinition(manifest, api));
    const accepted = definitions.filter((definition) => definition.accepted).length;
    return { accepted, refused: definitions.length - accepted, definitions, errors };
  } finally {
    world.close();
  }
}
