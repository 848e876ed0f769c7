import { anyValue, choice, flag, int32, listOf, mapOf, resource, struct, text, time } from "@orrery/crd";
import {
  filled,
  gates,
  keyed,
  machineOptions,
  namespaceName,
  objectRef,
  observed,
  replicaCounts,
  rollout,
  some,
  subdomain,
  upTo,
} from "./parts.ts";

const options = machineOptions("topology");
const variables = keyed(["name"], 1000, { "name!": upTo(256), "value!": anyValue });
const sized = { replicas: int32, variables: filled({ overrides: variables }) };
const worker = { ...sized, "class!": upTo(256), "name!": subdomain(63) };

const topology = struct({
  "classRef!": struct({ "name!": subdomain(), namespace: namespaceName }),
  "version!": upTo(256),
  controlPlane: filled({ ...options.controlPlane, ...sized, rollout: filled({ after: time }) }),
  workers: filled({
    machineDeployments: keyed(["name"], 2000, { ...options.deployment, ...worker, rollout }),
    machinePools: keyed(["name"], 2000, { ...options.pool, ...worker }),
  }),
  variables,
});

const port = { ...int32, minimum: 1, maximum: 65_535 };
const ranges = struct({ "cidrBlocks!": some(100, upTo(43)) });
const counts = struct({ ...replicaCounts, desiredReplicas: int32 });

export const cluster = resource({
  "spec!": filled({
    paused: flag,
    clusterNetwork: filled({ apiServerPort: port, serviceDomain: upTo(253), services: ranges, pods: ranges }),
    controlPlaneEndpoint: filled({ host: upTo(512), port }),
    controlPlaneRef: objectRef,
    infrastructureRef: objectRef,
    topology,
    availabilityGates: gates,
  }),
  status: struct({
    ...observed,
    phase: choice("Pending", "Provisioning", "Provisioned", "Deleting", "Failed", "Unknown"),
    initialization: struct({ infrastructureProvisioned: flag, controlPlaneInitialized: flag }),
    controlPlane: counts,
    workers: counts,
    failureDomains: listOf(struct({ "name!": upTo(256), controlPlane: flag, attributes: mapOf(text) })),
  }),
});
