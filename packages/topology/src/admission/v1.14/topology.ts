// The rules of Cluster API v1.14 for a Cluster that has a topology, in the order in which their faults are reported.
import { type AdmissionRequest, validateAnnotations, validateLabels } from "@orrery/apiserver";
import { type FieldErrors, forbidden, goQuote, invalid, isInt64, keyOfObject, type Labels } from "@orrery/model";
import {
  ANNOTATIONS,
  classKeyOf,
  type Cluster,
  ClusterClass,
  featureGateSetting,
  type Topology,
} from "../../api/index.ts";
import { isValidVersion } from "../../versions/index.ts";
import { GATE_IS_OFF } from "../webhook.ts";
import { incompatibilities } from "./classes.ts";
import { versionChangeFault } from "./version-change.ts";

const [CLASS, VERSION] = ["spec.topology.class", "spec.topology.version"];
const MAY_ADD_A_TOPOLOGY = "unsafe.topology.cluster.x-k8s.io/disable-update-class-name-check";
const WORKER_CLASSES = [
  ["machineDeployments", "MachineDeploymentClass"],
  ["machinePools", "MachinePoolClass"],
] as const;

function* metadataFaults({ controlPlane, workers }: Topology): FieldErrors {
  const ofWorkers = WORKER_CLASSES.flatMap(([list]) =>
    (workers?.[list] ?? []).map(({ name, metadata }) => [`workers.${list}[${name}]`, metadata] as const),
  );
  for (const [owner, metadata] of [["controlPlane", controlPlane?.metadata] as const, ...ofWorkers]) {
    yield* validateLabels(metadata?.labels, `spec.topology.${owner}.metadata.labels`);
    yield* validateAnnotations(metadata?.annotations, `spec.topology.${owner}.metadata.annotations`);
  }
}

function* concurrencyFaults({ [ANNOTATIONS.upgradeConcurrency]: text }: Labels = {}): FieldErrors {
  if (text === undefined) return;
  const fault = (why: string) => invalid(`metadata.annotations.${ANNOTATIONS.upgradeConcurrency}`, text, why);
  const unparsed = (why: string) =>
    fault(`could not parse the value of the annotation: strconv.Atoi: parsing ${goQuote(text)}: ${why}`);
  if (!/^[-+]?\d+$/.test(text)) yield unparsed("invalid syntax");
  else if (!isInt64(BigInt(text))) yield unparsed("value out of range");
  else if (Number(text) < 1) yield fault("value cannot be less than 1");
}

function* faultsAgainstClass({ version, workers }: Topology, { metadata, spec }: ClusterClass): FieldErrors {
  if (spec.kubernetesVersions?.length && !spec.kubernetesVersions.includes(version)) {
    yield invalid(VERSION, version, "version must match one of the versions defined in the ClusterClass");
  }
  for (const [list, noun] of WORKER_CLASSES) {
    for (const [index, { class: name }] of (workers?.[list] ?? []).entries()) {
      if (spec.workers?.[list]?.some((defined) => defined.class === name)) continue;
      const why = `${noun} with name ${goQuote(name)} does not exist in ClusterClass ${goQuote(metadata.name)}`;
      yield invalid(`spec.topology.workers.${list}[${index}].class`, name, why);
    }
  }
}

function* changeFaults(
  request: AdmissionRequest<Cluster>,
  old: Cluster,
  { version }: Topology,
  clusterClass: ClusterClass,
): FieldErrors {
  const { read } = request.cluster;
  const { annotations = {} } = request.object.metadata;
  if (!old.spec.topology) {
    if (!(MAY_ADD_A_TOPOLOGY in annotations)) yield forbidden(CLASS, "classRef cannot be set on an existing Cluster");
    return;
  }
  if (ANNOTATIONS.disableVersionCheck in annotations) {
    request.warn(
      `Skipping version validation for Cluster because annotation ${goQuote(ANNOTATIONS.disableVersionCheck)} is set.`,
    );
  } else {
    const fault = versionChangeFault(old, version, clusterClass, read);
    if (fault) yield invalid(VERSION, version, fault);
  }
  const [from, to] = [classKeyOf(old, old.spec.topology), keyOfObject(clusterClass)];
  if (from === to) return;
  const oldClass = read.get(ClusterClass, from);
  if (oldClass) return yield* incompatibilities(oldClass, clusterClass);
  const change = `change from class ${goQuote(from)} to class ${goQuote(to)} cannot be validated`;
  const cause = `ClusterClass.cluster.x-k8s.io ${goQuote(old.spec.topology.classRef.name)} not found`;
  yield forbidden(
    CLASS,
    `valid ClusterClass with name ${goQuote(from)} could not be retrieved, ${change}. Error: ${cause}`,
  );
}

export function* topologyFaults(request: AdmissionRequest<Cluster>, topology: Topology): FieldErrors {
  const { object, old, cluster } = request;
  if (!cluster.settings.get(featureGateSetting)) return yield forbidden("spec.topology", GATE_IS_OFF);
  if (!isValidVersion(topology.version))
    yield invalid(VERSION, topology.version, "version must be a valid semantic version");
  yield* metadataFaults(topology);
  yield* concurrencyFaults(object.metadata.annotations);

  const key = classKeyOf(object, topology);
  const clusterClass = cluster.read.get(ClusterClass, key);
  if (clusterClass) {
    yield* faultsAgainstClass(topology, clusterClass);
    if (old) yield* changeFaults(request, old, topology, clusterClass);
    return;
  }
  // A Cluster may be created before its class, as when both stand in one file.
  request.warn(
    `Cluster refers to ClusterClass ${key}, but this ClusterClass does not exist. Cluster topology has not been fully validated. ` +
      "The ClusterClass must be created to reconcile the Cluster",
  );
  if (old) yield { reason: "InternalError", message: `Internal error: ClusterClass ${key} not found`, field: CLASS };
}
