import type { Catalog } from "@orrery/apiserver";
import { groupBy, groupOf, type JsonRecord } from "@orrery/model";
import { type Manifest, textAt } from "@orrery/scenario";
import { pluralOf } from "../kinds/plural.ts";
import { typeOf } from "./manifest.ts";

export interface StandIn {
  readonly definition: JsonRecord;
  readonly description: string;
}

function standInFor(kind: string, group: string, uses: readonly Manifest[]): StandIn {
  // Rendered charts leave namespaces out, so the lack of one says little.
  const isNamespaced = !/^Cluster./.test(kind) || uses.some((use) => textAt(use, "metadata", "namespace"));
  const plural = pluralOf(kind);
  const versions = [...new Set(uses.map(({ apiVersion }) => apiVersion.slice(group.length + 1)))].map(
    (name, index) => ({
      name,
      served: true,
      storage: index === 0,
      subresources: { status: {} },
      schema: { openAPIV3Schema: { type: "object", "x-kubernetes-preserve-unknown-fields": true } },
    }),
  );
  return {
    description: `a stand-in for the unknown kind ${kind}.${group}: ${isNamespaced ? "namespaced" : "cluster-scoped"}, with no controller`,
    definition: {
      metadata: { name: `${plural}.${group}`, annotations: { "api-approved.kubernetes.io": "unapproved, a stand-in" } },
      spec: { group, scope: isNamespaced ? "Namespaced" : "Cluster", names: { kind, plural }, versions },
    },
  };
}

/** Definitions for the kinds that a cluster lacks. An unknown kind in one of Kubernetes' own groups is a slip, and gets none. */
export function standInsFor(manifests: readonly Manifest[], catalog: Catalog): StandIn[] {
  const known = new Set(catalog.definitions.map(typeOf));
  const isKubernetes = (group: string) =>
    !group.includes(".") || (group.endsWith(".k8s.io") && catalog.definitions.some((each) => each.group === group));
  // Cluster API makes a DockerMachine of a DockerMachineTemplate.
  const stamped = manifests
    .filter(({ apiVersion, kind }) => groupOf(apiVersion).endsWith(".cluster.x-k8s.io") && /.Template$/.test(kind))
    .map((template) => ({ ...template, kind: template.kind.replace(/Template$/, "") }));
  return [...groupBy([...manifests, ...stamped], typeOf)].flatMap(([type, uses]) => {
    const [{ apiVersion = "", kind = "" } = {}] = uses;
    return known.has(type) || isKubernetes(groupOf(apiVersion)) ? [] : standInFor(kind, groupOf(apiVersion), uses);
  });
}
