import {
  type JsonSchema,
  anyObject,
  flag,
  int32,
  labelSelector,
  listOf,
  resource,
  struct,
  text,
  time,
} from "@orrery/crd";
import {
  gates,
  healthCheck,
  intOrPercent,
  lacking,
  metadata,
  naming,
  objectRef,
  observed,
  order,
  replicaCounts,
  rollout,
  seconds,
  taints,
  timeouts,
  upTo,
} from "./parts.ts";

/** Controllers write most of these objects, and may leave a struct or a list empty where Go would leave it out. */
const kindOf = (spec: JsonSchema, status: JsonSchema) =>
  lacking(["minProperties", "minItems"], resource({ "spec!": spec, status }));

const machineSpec = struct({
  "clusterName!": upTo(63),
  "bootstrap!": struct({ configRef: objectRef, dataSecretName: { ...text, maxLength: 253 } }),
  "infrastructureRef!": objectRef,
  version: upTo(256),
  providerID: upTo(512),
  failureDomain: upTo(256),
  minReadySeconds: seconds,
  readinessGates: gates,
  deletion: struct(timeouts),
  taints,
});

export const machine = kindOf(
  machineSpec,
  struct({
    ...observed,
    phase: text,
    initialization: struct({ infrastructureProvisioned: flag, bootstrapDataSecretCreated: flag }),
    nodeRef: struct({ "name!": text }),
    nodeInfo: anyObject,
    addresses: listOf(struct({ "type!": text, "address!": text })),
    failureDomain: text,
    lastUpdated: time,
    certificatesExpiryDate: time,
    deletion: struct({ nodeDrainStartTime: time, waitForNodeVolumeDetachStartTime: time }),
  }),
);

const ofCluster = { "clusterName!": upTo(63), "selector!": labelSelector };
const setSpec = {
  ...ofCluster,
  replicas: int32,
  "template!": struct({ metadata, "spec!": machineSpec }),
  machineNaming: naming,
  deletion: struct({ order }),
};
const setStatus = { ...observed, ...replicaCounts, selector: text };

export const machineSet = kindOf(struct(setSpec), struct(setStatus));

export const machineDeployment = kindOf(
  struct({ ...setSpec, paused: flag, rollout, remediation: struct({ maxInFlight: intOrPercent }) }),
  struct({ ...setStatus, phase: text }),
);

export const machineHealthCheck = kindOf(struct({ ...ofCluster, ...healthCheck() }), anyObject);
