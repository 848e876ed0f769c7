import type { KindDefinition } from "@orrery/apiserver";
import { customKinds, type JsonSchema } from "@orrery/crd";
import { dnsLabel, type Kind, type Syntax } from "@orrery/model";
import { Cluster, MAX_MEMBER_NAME_LENGTH } from "../api/cluster.ts";
import { ClusterOverridePolicy, ClusterPropagationPolicy, OverridePolicy, PropagationPolicy } from "../api/policy.ts";
import { ClusterResourceBinding, ResourceBinding, Work } from "../api/work.ts";
import { cluster } from "./cluster-schema.ts";
import { overridePolicy, propagationPolicy } from "./policy-schemas.ts";
import { binding, work } from "./work-schemas.ts";

const column = (name: string, jsonPath: string, type = "string") => ({ name, jsonPath, type });
const condition = (type: string) => column(type.toUpperCase(), `.status.conditions[?(@.type=="${type}")].status`);

function define(kind: Kind, shortNames: string[], schema: JsonSchema, ...columns: ReturnType<typeof column>[]) {
  const age = column("AGE", ".metadata.creationTimestamp", "date");
  const version = {
    name: kind.version,
    served: true,
    storage: true,
    schema: { openAPIV3Schema: schema },
    subresources: schema.properties?.status && { status: {} },
    additionalPrinterColumns: columns.length > 0 ? [...columns, age] : undefined,
  };
  const names = { kind: kind.kind, plural: kind.plural, shortNames, categories: ["karmada-io"] };
  const scope = kind.namespaced ? "Namespaced" : "Cluster";
  return customKinds({ spec: { group: kind.group, scope, names, versions: [version] } });
}

const clusterName: Syntax = (name) =>
  name.length > MAX_MEMBER_NAME_LENGTH ? [`must be no more than ${MAX_MEMBER_NAME_LENGTH} characters`] : dnsLabel(name);

const ofCluster = [
  column("VERSION", ".status.kubernetesVersion"),
  column("MODE", ".spec.syncMode"),
  condition("Ready"),
];
const ofPolicy = [column("CONFLICT-RESOLUTION", ".spec.conflictResolution"), column("PRIORITY", ".spec.priority")];
const ofBinding = [condition("Scheduled"), condition("FullyApplied")];

export const kinds: readonly KindDefinition[] = [
  ...define(Cluster, [], cluster, ...ofCluster).map((definition) => ({
    ...definition,
    rules: { ...definition.rules, nameSyntax: clusterName },
  })),
  ...define(PropagationPolicy, ["pp"], propagationPolicy, ...ofPolicy),
  ...define(ClusterPropagationPolicy, ["cpp"], propagationPolicy, ...ofPolicy),
  ...define(OverridePolicy, ["op"], overridePolicy),
  ...define(ClusterOverridePolicy, ["cop"], overridePolicy),
  ...define(ResourceBinding, ["rb"], binding, ...ofBinding),
  ...define(ClusterResourceBinding, ["crb"], binding, ...ofBinding),
  ...define(Work, ["wk"], work, column("WORKLOAD-KIND", ".spec.workload.manifests[*].kind"), condition("Applied")),
];
