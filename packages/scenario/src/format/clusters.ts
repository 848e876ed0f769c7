import { dnsLabel, type JsonRecord, labelValue, own, qualifiedName, unknownName } from "@orrery/model";
import { MAX_MEMBER_NAME_LENGTH } from "@orrery/propagation";
import { type ClusterOptions, LIMITS } from "@orrery/world";
import type { Source } from "../files/source.ts";

type Clusters = Readonly<Record<string, ClusterOptions | null>>;

const MAX_NODES_IN_ALL = 50_000;

function checkHub({ nodes, memberOf }: ClusterOptions, source: Source): void {
  if (nodes) throw source.at("nodes").error("a hub has no nodes: it stores workloads, and its members run them");
  if (memberOf !== undefined) throw source.at("memberOf").error("a hub cannot be a member of a hub");
}

function checkItsHub(hub: string, clusters: Clusters, source: Source): void {
  if (own(clusters, hub)?.hub) return;
  throw source.error(
    Object.hasOwn(clusters, hub)
      ? `the cluster "${hub}" is no hub, so it can have no members; give it \`hub: true\``
      : unknownName("cluster", hub, Object.keys(clusters)),
  );
}

/** A member becomes a Cluster object on its hub, which must accept it. */
function checkMember(name: string, { labels = {} }: ClusterOptions, source: Source): void {
  const [fault] =
    name.length > MAX_MEMBER_NAME_LENGTH
      ? [`must be no more than ${MAX_MEMBER_NAME_LENGTH} characters`]
      : dnsLabel(name);
  if (fault) throw source.error(`${JSON.stringify(name)} cannot be the name of a member: ${fault}`);
  for (const [key, value] of Object.entries(labels)) {
    const [invalid] = [...qualifiedName(key), ...labelValue(value)];
    if (invalid) throw source.at("labels", key).error(`the label ${JSON.stringify(key)} is invalid: ${invalid}`);
  }
}

export function checkClusters(clusters: Clusters, source: Source): void {
  const names = Object.keys(clusters);
  if (names.length === 0) throw source.error("clusters must not be empty");
  if (names.length > LIMITS.clusters) throw source.error(`clusters is past the limit of ${LIMITS.clusters}`);
  // A mapping keeps its order only for keys that are not numbers, and steps go to the first cluster.
  const numeric = names.find((name) => /^\d*$/.test(name));
  if (numeric !== undefined)
    throw source.at(numeric).error(`a cluster's name needs a letter, and "${numeric}" has none`);
  const nodes = Object.values(clusters).reduce((sum, cluster) => sum + (cluster?.nodes ?? 0), 0);
  if (nodes > MAX_NODES_IN_ALL) throw source.error(`${nodes} nodes in all are past the limit of ${MAX_NODES_IN_ALL}`);
  for (const [name, cluster] of Object.entries(clusters)) {
    if (cluster?.hub) checkHub(cluster, source.at(name));
    if (cluster?.memberOf === undefined) continue;
    checkItsHub(cluster.memberOf, clusters, source.at(name, "memberOf"));
    checkMember(name, cluster, source.at(name));
  }
}

const JOIN_HUB = "topology.joinHub";

export function checkHubToJoin(settings: JsonRecord = {}, clusters: Clusters = { main: {} }, source: Source): void {
  const hub = settings[JOIN_HUB];
  if (typeof hub !== "string" || hub === "" || own(clusters, hub)?.hub) return;
  const advice = "declare it in `clusters` with `hub: true`";
  throw source.at(JOIN_HUB).error(`the setting ${JOIN_HUB} names ${JSON.stringify(hub)}, which is no hub; ${advice}`);
}
