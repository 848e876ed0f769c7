// The Machines of a control plane: what they are made from, and which of them are outdated.
import type { Context } from "@orrery/runtime";
import { type Cluster, type ControlPlane, LABELS, type Machine, type Metadata, type ObjectRef } from "../api/index.ts";
import type { MachineOrder } from "../machines/create.ts";
import { inPlaceFields } from "../machines/in-place.ts";
import { hasExpired, recipeHash } from "../machines/outdated.ts";
import { partFrom } from "../machines/parts.ts";
import { asLabelValue, drawName, sites } from "../sites.ts";

const MADE_FROM = "orrery.dev/control-plane-hash";

/** Of all that a running machine cannot take on. */
function hashOf({ spec }: ControlPlane): string {
  const { version, kubeadmConfigSpec, machineTemplate } = spec;
  const { kind, name } = machineTemplate?.spec?.infrastructureRef ?? {};
  return String(recipeHash([version, kubeadmConfigSpec, kind, name]));
}

export function outdatedAmong(machines: readonly Machine[], plane: ControlPlane, now: number): Machine[] {
  const hash = hashOf(plane);
  return machines.filter(
    (machine) => machine.metadata.annotations?.[MADE_FROM] !== hash || hasExpired(machine, plane, now),
  );
}

export function machineMetadata(cluster: Cluster, { metadata, spec }: ControlPlane): Metadata {
  const { labels, annotations } = spec.machineTemplate?.metadata ?? {};
  return {
    labels: {
      ...labels,
      [LABELS.clusterName]: cluster.metadata.name,
      [LABELS.controlPlane]: "",
      [LABELS.controlPlaneName]: asLabelValue(metadata.name),
    },
    annotations,
  };
}

export function orderFor(context: Context, cluster: Cluster, plane: ControlPlane, template: ObjectRef): MachineOrder {
  const { version, kubeadmConfigSpec = {}, machineTemplate, machineNaming } = plane.spec;
  const clusterName = cluster.metadata.name;
  const infrastructure = partFrom(context, plane, template);
  const inputs = { cluster: clusterName, controlPlane: plane.metadata.name, template: machineNaming?.template };
  const order = {
    naming: drawName(context, sites.controlPlaneMachine, plane, inputs),
    metadata: machineMetadata(cluster, plane),
    lasting: { annotations: { [MADE_FROM]: hashOf(plane) } },
    spec: { clusterName, version, ...inPlaceFields(machineTemplate?.spec ?? {}) },
    infrastructure,
  };
  if (plane.kind === "KubeadmControlPlane") {
    return {
      ...order,
      bootstrap: { apiGroup: "bootstrap.cluster.x-k8s.io", kind: "KubeadmConfig", spec: kubeadmConfigSpec },
    };
  }
  // Which bootstrap kind goes with any other control plane is not known, so its machines boot from the cluster's CA.
  const authority = drawName(context, sites.clusterSecret, plane, { cluster: clusterName, purpose: "ca" });
  return { ...order, spec: { ...order.spec, bootstrap: { dataSecretName: authority.name } } };
}
