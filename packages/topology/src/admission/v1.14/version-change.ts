// Whether a Cluster may go to another version now.
import { defineKind, goQuote, type Index, keyAt, type KubeObject, type Reader } from "@orrery/model";
import {
  type Cluster,
  type ClusterClass,
  type ControlPlane,
  LABELS,
  Machine,
  MachineDeployment,
} from "../../api/index.ts";
import { asControlPlane } from "../../control-plane.ts";
import { compareWithoutPreReleases, isBehind, isZero, parseVersion, type Version } from "../../versions/index.ts";

const byCluster: Index = ({ metadata: { namespace, labels } }) => [
  keyAt({ namespace, name: labels?.[LABELS.clusterName] ?? "" }),
];

const textOf = (version = ""): string | undefined => parseVersion(version)?.text;

/** A reference has no plural, so each resource of its group is tried. */
function findControlPlane(
  { metadata: { namespace }, spec: { controlPlaneRef: ref } }: Cluster,
  read: Reader,
): ControlPlane | undefined {
  if (!ref) return undefined;
  const { apiGroup: group, kind, name } = ref;
  const found = read
    .resourcesInUse()
    .filter((resource) => resource.endsWith(`.${group}`))
    .map((resource) =>
      defineKind({
        group,
        version: "",
        kind,
        plural: resource.slice(0, -group.length - 1),
        namespaced: true,
      }),
    )
    .map((candidate) => read.get(candidate, keyAt({ namespace, name })))
    .find((object) => object?.kind === kind);
  return found && asControlPlane(found);
}

function controlPlaneObstacle(controlPlane: ControlPlane | undefined, { text }: Version): string | undefined {
  if (!controlPlane) return "failed to check if control plane is upgrading: failed to get control plane object";
  const {
    spec: { version = "" },
    status,
  } = controlPlane;
  if (textOf(version) !== text) {
    return `Cluster.spec.topology.version ${text} was not propagated to control plane yet (control plane version ${textOf(version)})`;
  }
  if (!status?.version) return "control plane is currently provisioning";
  return isBehind(status.version, version) ? "control plane is still completing a previous upgrade" : undefined;
}

function workersObstacle({ metadata }: Cluster, { text }: Version, read: Reader): string | undefined {
  const workerOf = (object: KubeObject) => object.metadata.labels?.[LABELS.workerName];
  const lagging = new Set(
    read
      .lookup<Machine>(Machine, byCluster, keyAt(metadata))
      .filter(({ spec }) => textOf(spec.version) !== text)
      .map(workerOf),
  );
  const names = read
    .lookup<MachineDeployment>(MachineDeployment, byCluster, keyAt(metadata))
    .filter((deployment) => deployment.metadata.labels?.[LABELS.owned] === "")
    .filter((deployment) => textOf(deployment.spec.template.spec.version) !== text || lagging.has(workerOf(deployment)))
    .map((deployment) => deployment.metadata.name)
    .toSorted();
  return names.length > 0
    ? `there are still MachineDeployments completing a previous upgrade: [${names.join(", ")}]`
    : undefined;
}

/** Such a class leads a Cluster through each minor on the way. */
const plansUpgrades = ({ spec }: ClusterClass): boolean =>
  Boolean(spec.kubernetesVersions?.length || spec.upgrade?.external?.generateUpgradePlanExtension);

/** The first reason why it may not. */
export function versionChangeFault(
  old: Cluster,
  version: string,
  clusterClass: ClusterClass,
  read: Reader,
): string | undefined {
  const [from, to] = [parseVersion(old.spec.topology?.version ?? ""), parseVersion(version)];
  if (!from || !to || from.text === to.text) return undefined;
  const span = `from ${goQuote(from.text)} to ${goQuote(to.text)}`;
  if (!isZero(from) && !isZero(to) && compareWithoutPreReleases(to, from) < 0)
    return `version cannot be decreased ${span}`;
  const ceiling = { ...from, minor: from.minor + 2n, patch: 0n };
  if (!plansUpgrades(clusterClass) && compareWithoutPreReleases(to, ceiling) >= 0)
    return `version cannot be increased ${span}`;
  const obstacles = [controlPlaneObstacle(findControlPlane(old, read), from), workersObstacle(old, from, read)].filter(
    Boolean,
  );
  if (obstacles.length === 0) return undefined;
  return `version cannot be changed: ${obstacles.length > 1 ? `[${obstacles.join(", ")}]` : obstacles.join("")}`;
}
