import { Namespace } from "@orrery/builtins";
import type { ClusterSpec, InitialObject } from "@orrery/runtime";
import { Cluster } from "../api/cluster.ts";
import { endpointOf } from "../members/connection.ts";
import { executionSpace } from "../sites.ts";

const namespace = (name: string): InitialObject => ({ kind: Namespace, draft: { metadata: { name } } });

function joining({ name, labels }: ClusterSpec): InitialObject[] {
  const spec = { syncMode: "Push", apiEndpoint: endpointOf(name) };
  return [
    { kind: Cluster, draft: { apiVersion: Cluster.apiVersion, kind: Cluster.kind, metadata: { name, labels }, spec } },
    namespace(executionSpace(name)),
  ];
}

/** A hub starts with its members joined. */
export const initialObjects = (members: readonly ClusterSpec[]): InitialObject[] => [
  namespace("karmada-system"),
  namespace("karmada-cluster"),
  ...members.flatMap(joining),
];
