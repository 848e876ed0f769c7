// Cluster API's own kinds, from v1beta1 on the left to v1beta2 on the right.
import { int32, text, time } from "@orrery/crd";
import { each, fields, type Leftovers, type Mapping, type Moves } from "./mapping.ts";
import { conditionsWith, duration, endpoint, failureDomains, nodeRef, objectRef, templateRef } from "./values.ts";

export const timeouts = (deletion = "deletion"): Moves => ({
  nodeDrainTimeout: [`${deletion}.nodeDrainTimeoutSeconds`, duration],
  nodeVolumeDetachTimeout: [`${deletion}.nodeVolumeDetachTimeoutSeconds`, duration],
  nodeDeletionTimeout: [`${deletion}.nodeDeletionTimeoutSeconds`, duration],
});

export const unavailableReplicas: Leftovers[string] = {
  schema: int32,
  derive: ({ replicas, availableReplicas = 0 }) =>
    typeof replicas === "number" ? Math.max(replicas - Number(availableReplicas), 0) : undefined,
};

const unhealthy = each(fields({ timeout: ["timeoutSeconds", duration] }));

const healthCheck = (old: string, now: string): Moves => ({
  [`${old}enable`]: `${now}enabled`,
  [`${old}nodeStartupTimeout`]: [`${now}checks.nodeStartupTimeoutSeconds`, duration],
  [`${old}unhealthyConditions`]: [`${now}checks.unhealthyNodeConditions`, unhealthy],
  [`${old}unhealthyMachineConditions`]: [`${now}checks.unhealthyMachineConditions`, unhealthy],
  [`${old}maxUnhealthy`]: `${now}remediation.triggerIf.unhealthyLessThanOrEqualTo`,
  [`${old}unhealthyRange`]: `${now}remediation.triggerIf.unhealthyInRange`,
  [`${old}remediationTemplate`]: [`${now}remediation.templateRef`, templateRef],
});

const strategy: Moves = {
  "strategy.type": "rollout.strategy.type",
  "strategy.rollingUpdate.maxSurge": "rollout.strategy.rollingUpdate.maxSurge",
  "strategy.rollingUpdate.maxUnavailable": "rollout.strategy.rollingUpdate.maxUnavailable",
  "strategy.rollingUpdate.deletePolicy": "deletion.order",
};

const machineOptions: Moves = { ...timeouts(), ...healthCheck("machineHealthCheck.", "healthCheck.") };
const workerOptions: Moves = {
  ...machineOptions,
  ...strategy,
  "strategy.remediation.maxInFlight": "healthCheck.remediation.maxInFlight",
};
const failure: Leftovers = { failureReason: { schema: text }, failureMessage: { schema: text } };

const variables = each(fields({}, { definitionFrom: { schema: text } }));
const workerTopologies = each(fields({ ...workerOptions, "variables.overrides": variables }));

const cluster = fields({
  spec: fields({
    controlPlaneEndpoint: endpoint,
    controlPlaneRef: objectRef,
    infrastructureRef: objectRef,
    topology: fields(
      {
        class: "classRef.name",
        classNamespace: "classRef.namespace",
        variables,
        controlPlane: fields({ ...machineOptions, "variables.overrides": variables }),
        workers: fields({ machineDeployments: workerTopologies, machinePools: workerTopologies }),
      },
      { rolloutAfter: { schema: time } },
    ),
  }),
  status: fields(
    {
      infrastructureReady: "initialization.infrastructureProvisioned",
      controlPlaneReady: "initialization.controlPlaneInitialized",
      "v1beta2.controlPlane": "controlPlane",
      "v1beta2.workers": "workers",
      failureDomains,
      conditions: conditionsWith({
        Ready: ["InfrastructureReady", "ControlPlaneAvailable"],
        ControlPlaneReady: ["ControlPlaneAvailable"],
      }),
    },
    failure,
  ),
});

const workerClasses = each(
  fields({
    ...workerOptions,
    "template.metadata": "metadata",
    "template.bootstrap.ref": ["bootstrap.templateRef", templateRef],
    "template.infrastructure.ref": ["infrastructure.templateRef", templateRef],
    namingStrategy: "naming",
  }),
);
const templated: Moves = { ref: ["templateRef", templateRef] };
const definitions = each(fields({ metadata: "deprecatedV1Beta1Metadata" }));

const clusterClass = fields({
  spec: fields({
    "infrastructure.ref": ["infrastructure.templateRef", templateRef],
    infrastructureNamingStrategy: "infrastructure.naming",
    controlPlane: fields({
      ...machineOptions,
      ...templated,
      machineInfrastructure: fields(templated),
      namingStrategy: "naming",
    }),
    workers: fields({ machineDeployments: workerClasses, machinePools: workerClasses }),
    variables: definitions,
    patches: each(
      fields({
        external: fields({
          generateExtension: "generatePatchesExtension",
          validateExtension: "validateTopologyExtension",
        }),
      }),
    ),
  }),
  status: fields({ variables: each(fields({ definitions })) }),
});

const machineSpec = (spec: string): Moves => ({
  [`${spec}.bootstrap`]: fields({ configRef: objectRef }),
  [`${spec}.infrastructureRef`]: objectRef,
  ...Object.fromEntries(Object.entries(timeouts(`${spec}.deletion`)).map(([old, now]) => [`${spec}.${old}`, now])),
});

const machine = fields({
  ...machineSpec("spec"),
  status: fields(
    {
      infrastructureReady: "initialization.infrastructureProvisioned",
      bootstrapReady: "initialization.bootstrapDataSecretCreated",
      nodeRef,
      conditions: conditionsWith({ BootstrapReady: ["BootstrapConfigReady"] }),
    },
    failure,
  ),
});

const setSpec: Moves = {
  ...machineSpec("template.spec"),
  minReadySeconds: "template.spec.minReadySeconds",
  machineNamingStrategy: "machineNaming",
};

const machineSet = fields({
  spec: fields({ ...setSpec, deletePolicy: "deletion.order" }),
  status: fields({ "v1beta2.upToDateReplicas": "upToDateReplicas" }, failure),
});

const machineDeployment = fields({
  spec: fields(
    { ...setSpec, ...strategy, "strategy.remediation": "remediation", rolloutAfter: "rollout.after" },
    { progressDeadlineSeconds: { schema: int32 }, revisionHistoryLimit: { schema: int32 } },
  ),
  status: fields(
    { updatedReplicas: "upToDateReplicas", conditions: conditionsWith({ Ready: ["Available"] }) },
    { unavailableReplicas },
  ),
});

export const CORE_MAPPINGS: Readonly<Record<string, Mapping>> = {
  Cluster: cluster,
  ClusterClass: clusterClass,
  Machine: machine,
  MachineSet: machineSet,
  MachineDeployment: machineDeployment,
  MachineHealthCheck: fields({ spec: fields(healthCheck("", "")) }),
};
