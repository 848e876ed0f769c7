import { isList, isRecord, type JsonRecord, own, without } from "@orrery/model";
import { KUBECTL_LAST_APPLIED, type ManagedCluster, type Metadata } from "../api/index.ts";
import { TemplateError } from "../templates/error.ts";

interface Component {
  readonly name: string;
  /** Its own, which trails the topology's until its turn in an upgrade comes. */
  readonly version: string;
  readonly replicas?: number;
  readonly metadata?: Metadata;
  /** The name of its copy of the infrastructure machine template. */
  readonly machineTemplate?: string;
}

/** The part of a topology that a template is for. The control plane holds its machine template too. */
export type Holder =
  | { readonly role: "infrastructureCluster" }
  | (Component & { readonly role: "controlPlane" })
  | (Component & {
      readonly role: "machineDeployment";
      readonly topologyName: string;
      readonly class: string;
      readonly bootstrapTemplate?: string;
    });

const UNSHOWN = [KUBECTL_LAST_APPLIED, "cluster.x-k8s.io/conversion-data"];

const unlessEmpty = (record: JsonRecord = {}) => (Object.values(record).some(Boolean) ? record : undefined);

function shownMetadata({ labels = {}, annotations }: Metadata = {}) {
  const filled = (entries: JsonRecord) => (Object.keys(entries).length > 0 ? entries : undefined);
  return unlessEmpty({ labels: filled(labels), annotations: filled(without(annotations, ...UNSHOWN)) });
}

function clusterBuiltin({ metadata, spec }: ManagedCluster) {
  const { name, namespace, uid } = metadata;
  const classRef = { name: spec.topology.classRef.name, namespace: spec.topology.classRef.namespace || namespace };
  const { serviceDomain, services, pods } = spec.clusterNetwork ?? {};
  return {
    name,
    namespace,
    uid,
    metadata: shownMetadata(metadata),
    topology: { version: spec.topology.version, class: classRef.name, classNamespace: classRef.namespace, classRef },
    network: unlessEmpty({ serviceDomain, services: services?.cidrBlocks, pods: pods?.cidrBlocks }),
  };
}

function holderBuiltin(holder: Holder) {
  if (holder.role === "infrastructureCluster") return {};
  const { name, version, replicas, machineTemplate } = holder;
  const shared = { name, version, replicas, metadata: shownMetadata(holder.metadata) };
  const infrastructureRef = unlessEmpty({ name: machineTemplate });
  if (holder.role === "controlPlane") {
    return { controlPlane: { ...shared, machineTemplate: unlessEmpty({ infrastructureRef }) } };
  }
  const bootstrap = unlessEmpty({ configRef: unlessEmpty({ name: holder.bootstrapTemplate }) });
  const { topologyName } = holder;
  return { machineDeployment: { ...shared, topologyName, class: holder.class, bootstrap, infrastructureRef } };
}

function overridesOf({ spec }: ManagedCluster, holder: Holder) {
  if (holder.role === "infrastructureCluster") return undefined;
  const entry =
    holder.role === "controlPlane"
      ? spec.topology.controlPlane
      : spec.topology.workers?.machineDeployments?.find(({ name }) => name === holder.topologyName);
  return entry?.variables?.overrides;
}

/** What the patches of a holder's templates see. An override replaces a whole variable. */
export function variablesFor(cluster: ManagedCluster, holder: Holder): JsonRecord {
  const given = [...(cluster.spec.topology.variables ?? []), ...(overridesOf(cluster, holder) ?? [])];
  const builtin = { cluster: clusterBuiltin(cluster), ...holderBuiltin(holder) };
  const variables = { ...Object.fromEntries(given.map(({ name, value }) => [name, value ?? null])), builtin };
  // A field that is not set must be no key at all to `range` and `hasKey`.
  return JSON.parse(JSON.stringify(variables)) as JsonRecord;
}

/** Follows a path such as `proxy.hosts[0].name`. */
export function variableAt(variables: JsonRecord, path: string): unknown {
  const fault = (why: string) => new TemplateError(`variable "${path}" ${why}`);
  let value: unknown = variables;
  for (const segment of path.split(".")) {
    const [, key, index] = /^([^[\]]+)(?:\[(\d+)\])?$/.exec(segment) ?? [];
    if (key === undefined) throw fault(`is invalid: cannot read the segment "${segment}"`);
    value = isRecord(value) ? own(value, key) : undefined;
    if (value === undefined) throw fault(`does not exist: nothing is set at "${key}"`);
    if (index === undefined) continue;
    if (!isList(value)) throw fault(`is invalid: "${key}" is not an array`);
    if (Number(index) >= value.length) throw fault(`is invalid: "${key}" has no index ${index}`);
    value = value[Number(index)];
  }
  return value;
}
