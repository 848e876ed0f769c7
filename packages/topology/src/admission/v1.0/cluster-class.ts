// The ClusterClass webhook of Cluster API v1.0. It never looks at the Clusters, so it forbids what could harm any.
import { type FieldErrors, goQuote, invalid, type KubeObject } from "@orrery/model";
import type { VariableDefinition } from "../../api/index.ts";
import { definitionFaults } from "../../variables/index.ts";
import { isTemplateKind, retypings, type Slot } from "../class-templates.ts";
import { repeatsIn, type Webhook } from "../webhook.ts";
import { inNamespace, type Reference } from "./references.ts";

interface Templated {
  readonly ref?: Reference;
}

interface WorkerClass {
  readonly class: string;
  readonly template?: { readonly bootstrap?: Templated; readonly infrastructure?: Templated };
}

interface ClusterClass extends KubeObject {
  readonly spec?: {
    readonly infrastructure?: Templated;
    readonly controlPlane?: Templated & { readonly machineInfrastructure?: Templated };
    readonly workers?: Readonly<Partial<Record<(typeof LISTS)[number], readonly WorkerClass[]>>>;
    readonly variables?: readonly VariableDefinition[];
  };
}

const LISTS = ["machineDeployments", "machinePools"] as const;
const WORKERS = "spec.workers.machineDeployments";

const workersOf = ({ spec }: ClusterClass) => spec?.workers?.machineDeployments ?? [];

function slotsOf(clusterClass: ClusterClass): (Slot & { readonly ref: Reference })[] {
  const { infrastructure, controlPlane } = clusterClass.spec ?? {};
  const refIn = (part?: Templated) => ({ apiVersion: "", kind: "", name: "", namespace: "", ...part?.ref });
  const slot = (owner: string, part?: Templated) => ({ id: owner, owner, ref: refIn(part) });
  const machines = controlPlane?.machineInfrastructure;
  return [
    slot("spec.infrastructure", infrastructure),
    slot("spec.controlPlane", controlPlane),
    ...(machines ? [slot("spec.controlPlane.machineInfrastructure", machines)] : []),
    ...workersOf(clusterClass).flatMap((worker, index) =>
      (["bootstrap", "infrastructure"] as const).map((role) => ({
        ...slot(`${WORKERS}[${index}].template.${role}`, worker.template?.[role]),
        id: `${role}/${worker.class}`,
        role,
      })),
    ),
  ];
}

function* referenceFaults(clusterClass: ClusterClass): FieldErrors {
  const { namespace } = clusterClass.metadata;
  for (const { owner, ref } of slotsOf(clusterClass)) {
    if (!ref.name) yield invalid(`${owner}.ref.name`, "", "cannot be empty");
    if (ref.namespace !== namespace) yield invalid(`${owner}.ref.namespace`, ref.namespace, `must be '${namespace}'`);
    if (!isTemplateKind(ref.kind))
      yield invalid(`${owner}.ref.kind`, ref.kind, "kind must be of form '<name>Template'");
    if (!ref.apiVersion) yield invalid(`${owner}.ref.apiVersion`, "", "value cannot be empty");
  }
}

function* changeFaults(old: ClusterClass, clusterClass: ClusterClass): FieldErrors {
  const kept = workersOf(clusterClass).map((worker) => worker.class);
  for (const { class: name } of workersOf(old)) {
    if (!kept.includes(name))
      yield invalid(WORKERS, kept, `The ${goQuote(name)} MachineDeployment class can't be removed.`);
  }
  for (const { slot, what } of retypings(slotsOf(old), slotsOf(clusterClass))) {
    const [field, noun] = what === "kind" ? (["kind", "value"] as const) : (["apiVersion", "apiGroup"] as const);
    yield invalid(`${slot.owner}.ref.${field}`, slot.ref[field], `${noun} cannot be changed`);
  }
}

export const webhook: Webhook<ClusterClass> = {
  withDefaults({ object }) {
    const { metadata, spec } = object;
    if (!spec) return object;
    const placed = (part?: Templated) => part && { ...part, ref: inNamespace(part.ref, metadata.namespace) };
    const ofWorker = ({ template, ...worker }: WorkerClass): WorkerClass => ({
      ...worker,
      template: template && {
        ...template,
        bootstrap: placed(template.bootstrap),
        infrastructure: placed(template.infrastructure),
      },
    });
    const { infrastructure, controlPlane, workers } = spec;
    return {
      ...object,
      spec: {
        ...spec,
        infrastructure: placed(infrastructure),
        controlPlane: controlPlane && {
          ...placed(controlPlane),
          machineInfrastructure: placed(controlPlane.machineInfrastructure),
        },
        workers: workers && Object.fromEntries(LISTS.map((list) => [list, workers[list]?.map(ofWorker)])),
      },
    };
  },

  *faults({ object, old }) {
    yield* referenceFaults(object);
    for (const [index, { class: name }] of repeatsIn([...workersOf(object).entries()], ([, worker]) => worker.class)) {
      const why = `MachineDeployment class should be unique. MachineDeployment with class ${goQuote(name)} is defined more than once.`;
      yield invalid(`${WORKERS}[${index}].class`, name, why);
    }
    // Variables came with v1.1, and this check with them.
    yield* definitionFaults(object.spec?.variables);
    if (old) yield* changeFaults(old, object);
  },
};
