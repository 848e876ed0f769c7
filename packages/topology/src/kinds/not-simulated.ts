import { type AdmissionRequest, type Gap, warnOfGaps } from "@orrery/apiserver";
import { controllerOf, own } from "@orrery/model";
import { LABELS } from "../api/marks.ts";

const POOLS = "machine pools get no Machines or Nodes";
const REMEDIATION = "there is no health-check remediation, so an unhealthy Machine stays";
const EXTENSIONS = "runtime extensions are never called";

const healthChecks = (spec: string): Gap[] =>
  ["controlPlane", "workers.machineDeployments"].flatMap((part) =>
    ["machineHealthCheck", "healthCheck"].map((field) => ({ field: `${spec}.${part}.${field}`, instead: REMEDIATION })),
  );

/** Each parent's timeout, as v1beta1 and as v1beta2 spell it. */
const detachTimeouts = (parents: readonly string[], deletion = "deletion"): Gap[] =>
  parents.flatMap((parent) =>
    ["nodeVolumeDetachTimeout", `${deletion}.nodeVolumeDetachTimeoutSeconds`].map((field) => ({
      field: `${parent}.${field}`,
      instead: "no volume is ever attached, so a deleted Machine waits for none",
    })),
  );

const ofTopology = (spec: string): Gap[] => [
  { field: `${spec}.workers.machinePools`, instead: POOLS },
  ...healthChecks(spec),
  ...detachTimeouts([`${spec}.controlPlane`, `${spec}.workers.machineDeployments`]),
];

const OF_FIELDS: Readonly<Record<string, readonly Gap[]>> = {
  Cluster: [...ofTopology("spec.topology"), { field: "spec.topology.rolloutAfter", instead: "it replaces no Machine" }],
  ClusterClass: [
    ...ofTopology("spec"),
    { field: "spec.patches.external", instead: EXTENSIONS },
    { field: "spec.upgrade.external", instead: EXTENSIONS },
  ],
  MachineDeployment: [
    ...detachTimeouts(["spec.template.spec"]),
    { field: "spec.revisionHistoryLimit", except: [0], instead: "a finished rollout keeps no old MachineSet" },
    { field: "spec.progressDeadlineSeconds", instead: "a rollout that stalls is not reported" },
  ],
  MachineSet: detachTimeouts(["spec.template.spec"]),
  Machine: detachTimeouts(["spec"]),
  KubeadmControlPlane: detachTimeouts(["spec.machineTemplate"], "spec.deletion"),
  KubeadmControlPlaneTemplate: detachTimeouts(["spec.template.spec.machineTemplate"], "spec.deletion"),
};

const OF_KINDS: Readonly<Record<string, string>> = {
  MachinePool: POOLS,
  MachineHealthCheck: REMEDIATION,
  MachineDrainRule: "a drain evicts its pods all at once, and heeds only their label cluster.x-k8s.io/drain",
  ExtensionConfig: EXTENSIONS,
};

export function warnOfUnsimulated(request: AdmissionRequest): void {
  const {
    kind: { kind },
    object,
    old,
  } = request;
  // What a topology or another owner makes has been warned of where it was asked for.
  const isFromTopology = kind !== "Cluster" && object.metadata.labels?.[LABELS.owned] !== undefined;
  const isHandedDown = (kind === "Machine" || kind === "MachineSet") && controllerOf(object) !== undefined;
  if (isFromTopology || isHandedDown) return;
  warnOfGaps(own(OF_FIELDS, kind) ?? [], request);
  const instead = own(OF_KINDS, kind);
  if (instead && !old) request.notSimulated(`${kind} is not simulated: ${instead}`);
}
