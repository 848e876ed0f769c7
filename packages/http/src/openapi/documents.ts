import { createHash } from "node:crypto";
import type { Catalog, KindDefinition } from "@orrery/apiserver";
import { groupBy } from "@orrery/model";
import { Components } from "./components.ts";
import { groupVersionPath, pathsOf } from "./paths.ts";

export interface Document {
  readonly text: string;
  readonly hash: string;
}

function documentOf(definitions: readonly KindDefinition[]): Document {
  const components = new Components();
  const paths = Object.fromEntries(definitions.flatMap((definition) => [...pathsOf(definition, components)]));
  const info = { title: "Kubernetes", version: "1.34" };
  const text = JSON.stringify({ openapi: "3.0.0", info, paths, components: { schemas: components.schemas } });
  return { text, hash: createHash("sha512").update(text).digest("hex").toUpperCase() };
}

// Keyed by the list of kinds, so that a cluster that gains or loses one is described afresh.
const described = new WeakMap<readonly KindDefinition[], ReadonlyMap<string, Document>>();

/** An OpenAPI v3 document for each group and version, by its path: `api/v1`, `apis/apps/v1`. */
export function documentsOf({ definitions }: Catalog): ReadonlyMap<string, Document> {
  const known = described.get(definitions);
  if (known) return known;
  const documents = new Map(
    [...groupBy(definitions, groupVersionPath)].map(([path, kinds]) => [path, documentOf(kinds)]),
  );
  described.set(definitions, documents);
  return documents;
}
