// The contract fields of providers' kinds, from v1beta1 on the left to v1beta2 on the right.
import type { KindDefinition } from "@orrery/apiserver";
import { flag } from "@orrery/crd";
import { isRecord, valueAt } from "@orrery/model";
import type { Rules } from "../api/settings.ts";
import { timeouts, unavailableReplicas } from "./core.ts";
import { fields, type Mapping } from "./mapping.ts";
import { conditionsWith, endpoint, failureDomains, objectRef } from "./values.ts";

const infrastructure = fields({
  spec: fields({ controlPlaneEndpoint: endpoint }),
  status: fields({ ready: "initialization.provisioned", failureDomains }),
});

const bootstrap = fields({ status: fields({ ready: "initialization.dataSecretCreated" }) });

const controlPlane = fields({
  spec: fields({
    controlPlaneEndpoint: endpoint,
    machineTemplate: fields({
      ...timeouts("spec.deletion"),
      infrastructureRef: ["spec.infrastructureRef", objectRef],
      readinessGates: "spec.readinessGates",
      taints: "spec.taints",
    }),
    machineNamingStrategy: "machineNaming",
    rolloutStrategy: "rollout.strategy",
    rolloutAfter: "rollout.after",
  }),
  status: fields(
    {
      initialized: "initialization.controlPlaneInitialized",
      updatedReplicas: "upToDateReplicas",
      conditions: conditionsWith({ Ready: ["Available"] }),
    },
    {
      ready: { schema: flag, derive: (status) => valueAt(status, ["initialization", "controlPlaneInitialized"]) },
      unavailableReplicas,
    },
  ),
});

/** A provider moves to the new contract when it likes, so its schema knows better than the rules do. */
function keepsOldContract({ custom }: KindDefinition, rules: Rules): boolean {
  if (!custom) return false;
  const status = valueAt(custom.published(), ["properties", "status", "properties"]);
  return isRecord(status) ? "ready" in status && !("initialization" in status) : rules === "v1.0";
}

/** None for a kind that needs no conversion. Templates are patched as they are stored. */
export function contractMappingOf(definition: KindDefinition, rules: Rules): Mapping | undefined {
  const { group, kind } = definition;
  if (kind.endsWith("Template") || !keepsOldContract(definition, rules)) return undefined;
  if (group.startsWith("controlplane.") || kind.endsWith("ControlPlane")) return controlPlane;
  return group.startsWith("bootstrap.") || kind.endsWith("Config") ? bootstrap : infrastructure;
}
