import type { Catalog } from "@orrery/apiserver";
import { type CustomResourceDefinition, customKinds } from "@orrery/crd";
import { groupOf } from "@orrery/model";
import type { ChangeLog } from "@orrery/store";

/** A plugin's kind has no definition in the log, and a trace is no reason to run code. Its objects tell its names. */
export function definePluginKinds(catalog: Catalog, log: ChangeLog): void {
  for (const { resource, object } of log.read()) {
    if (catalog.versionsOf(resource).length > 0) continue;
    const { apiVersion, kind, metadata } = object;
    const spec = {
      group: groupOf(apiVersion),
      names: { kind, listKind: `${kind}List`, singular: kind.toLowerCase(), plural: resource.split(".")[0] },
      scope: metadata.namespace ? "Namespaced" : "Cluster",
      versions: [{ name: apiVersion.split("/").at(-1), served: true, storage: true }],
    };
    const definition = { ...object, spec, status: { conditions: [], acceptedNames: spec.names, storedVersions: [] } };
    catalog.define(resource, customKinds(definition as CustomResourceDefinition));
  }
}
