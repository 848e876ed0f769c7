import { type AdmissionRequest, type Gap, warnOfGaps } from "@orrery/apiserver";
import { own } from "@orrery/model";
import { LABELS } from "../api/marks.ts";

const POOLS = "machine pools get no Machines or Nodes";
const REMEDIATION = "there is no health-check remediation, so an unhealthy Machine stays";
const EXTENSIONS = "runtime extensions are never called";

const healthChecks = (spec: string): Gap[] =>
  ["controlPlane", "workers.machineDeployments"].flatMap((part) =>
    ["machineHealthCheck", "healthCheck"].map((field) => ({ field: `${spec}.${part}.${field}`, instead: REMEDIATION })),
  );

const OF_FIELDS: Readonly<Record<string, readonly Gap[]>> = {
  Cluster: [{ field: "spec.topology.workers.machinePools", instead: POOLS }, ...healthChecks("spec.topology")],
  ClusterClass: [
    { field: "spec.workers.machinePools", instead: POOLS },
    ...healthChecks("spec"),
    { field: "spec.patches.external", instead: EXTENSIONS },
    { field: "spec.upgrade.external", instead: EXTENSIONS },
  ],
};

const OF_KINDS: Readonly<Record<string, string>> = {
  MachinePool: POOLS,
  MachineHealthCheck: REMEDIATION,
  ExtensionConfig: EXTENSIONS,
};

export function warnOfUnsimulated(request: AdmissionRequest): void {
  const {
    kind: { kind },
    object,
    old,
  } = request;
  warnOfGaps(own(OF_FIELDS, kind) ?? [], request);
  // What a topology makes has been warned of where it was asked for.
  const isFromTopology = object.metadata.labels?.[LABELS.owned] !== undefined;
  const instead = own(OF_KINDS, kind);
  if (instead && !old && !isFromTopology) request.notSimulated(`${kind} is not simulated: ${instead}`);
}
