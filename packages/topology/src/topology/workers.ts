import { without } from "@orrery/model";
import { ANNOTATIONS, LABELS, MachineDeployment, type Template } from "../api/index.ts";
import { applyPatches } from "../patches/index.ts";
import { sites } from "../sites.ts";
import type { Blueprint, WorkerBlueprint } from "./blueprint.ts";
import type { CurrentWorker } from "./current.ts";
import type { Component } from "./desired.ts";
import {
  copyOf,
  mergeMetadata,
  metadataOf,
  type Namer,
  refToPart,
  requireSameKind,
  slotOf,
  topologyLabels,
  unlessEmpty,
} from "./parts.ts";
import type { Turn } from "./upgrade.ts";

/** The MachineDeployment for one entry of a topology. What the entry says wins over what its class says. */
export function desiredWorker(
  { cluster, clusterClass }: Blueprint,
  { entry, workerClass, ...templates }: WorkerBlueprint,
  current: CurrentWorker | undefined,
  { version }: Turn,
  name: Namer,
): Component {
  const clusterName = cluster.metadata.name;
  const inputs = { cluster: clusterName, topologyName: entry.name };
  const slot = slotOf(current?.deployment, () => name(sites.machineDeployment, { ...inputs, ...workerClass.naming }));
  const freshBootstrap = () => name(sites.bootstrapTemplate, inputs);
  const freshMachine = () => name(sites.machineTemplate, inputs);
  const bootstrapSlot = slotOf(current?.bootstrap, freshBootstrap);
  const machineSlot = slotOf(current?.machine, freshMachine);
  requireSameKind(current?.machine, templates.machine);

  const labels = { ...topologyLabels(cluster), [LABELS.workerName]: entry.name };
  const annotations = without(entry.metadata?.annotations, ANNOTATIONS.deferUpgrade, ANNOTATIONS.holdUpgradeSequence);
  const metadata = mergeMetadata(workerClass.metadata, { ...entry.metadata, annotations }, { labels });
  const { replicas } = entry;

  const patched = (template: Template, names: { bootstrapTemplate?: string; machineTemplate?: string }) =>
    applyPatches(template, clusterClass.spec.patches, cluster, {
      role: "machineDeployment",
      name: slot.name,
      topologyName: entry.name,
      class: entry.class,
      version,
      replicas,
      metadata,
      bootstrapTemplate: bootstrapSlot.name,
      machineTemplate: machineSlot.name,
      ...names,
    });
  const bootstrap = copyOf(cluster, {
    role: `the bootstrap template of ${entry.name}`,
    patchedFor: (bootstrapTemplate) => patched(templates.bootstrap, { bootstrapTemplate }),
    slot: bootstrapSlot,
    fresh: freshBootstrap,
    labels,
  });
  const machine = copyOf(cluster, {
    role: `the machine template of ${entry.name}`,
    patchedFor: (machineTemplate) => patched(templates.machine, { machineTemplate }),
    slot: machineSlot,
    fresh: freshMachine,
    labels,
  });

  const { order, ...timeouts } = { ...workerClass.deletion, ...entry.deletion };
  const maxInFlight = entry.healthCheck?.remediation?.maxInFlight ?? workerClass.healthCheck?.remediation?.maxInFlight;
  const spec: MachineDeployment["spec"] = {
    clusterName,
    replicas,
    selector: { matchLabels: labels },
    rollout: unlessEmpty({ ...workerClass.rollout, ...entry.rollout }),
    deletion: unlessEmpty({ order }),
    remediation: unlessEmpty({ maxInFlight }),
    template: {
      metadata,
      spec: {
        clusterName,
        version,
        bootstrap: { configRef: refToPart(bootstrap) },
        infrastructureRef: refToPart(machine),
        failureDomain: entry.failureDomain ?? workerClass.failureDomain,
        minReadySeconds: entry.minReadySeconds ?? workerClass.minReadySeconds,
        readinessGates: entry.readinessGates ?? workerClass.readinessGates,
        taints: entry.taints ?? workerClass.taints,
        deletion: unlessEmpty(timeouts),
      },
    },
  };
  const { apiVersion, kind } = MachineDeployment;
  const intent = { apiVersion, kind, metadata: metadataOf(cluster, slot, metadata), spec };
  return { copies: [bootstrap, machine], main: { ...slot, role: `the workers ${entry.name}, at ${version}`, intent } };
}
