// The Cluster webhook of Cluster API v1.0. It never looks at the class. Every fault is reported, in the order of the rules.
import { type FieldError, forbidden, goQuote, invalid, type KubeObject } from "@orrery/model";
import { type Endpoint, featureGateSetting, type Topology as Later } from "../../api/index.ts";
import { compareWithBuildTags, isValidVersion, isZero, parseVersion, withLeadingV } from "../../versions/index.ts";
import { GATE_IS_OFF, repeatsIn, type Webhook } from "../webhook.ts";
import { goReference, goWorker } from "./go-values.ts";
import { inNamespace, type Reference } from "./references.ts";

interface Topology extends Pick<Later, "version" | "workers"> {
  readonly class: string;
}

interface Cluster extends KubeObject {
  readonly spec: {
    readonly infrastructureRef?: Reference;
    readonly controlPlaneRef?: Reference;
    readonly controlPlaneEndpoint?: Endpoint;
    readonly topology?: Topology;
  };
}

/** Gives its faults, or something false if the subject is sound. */
type Rule<Subject> = (subject: Subject) => FieldError | FieldError[] | false | undefined;

const check = <Subject>(rules: readonly Rule<Subject>[], subject: Subject): FieldError[] =>
  rules.flatMap((rule) => rule(subject) || []);

const [CLASS, VERSION] = ["spec.topology.class", "spec.topology.version"];
const REFERENCES = ["infrastructureRef", "controlPlaneRef"] as const;

const parse = ({ version }: Topology) => parseVersion(version, "v1.0");

const invalidStruct = (field: string, shown: string, detail: string): FieldError => ({
  reason: "FieldValueInvalid",
  message: `Invalid value: ${shown}: ${detail}`,
  field,
});

function isDecrease(old: Topology, topology: Topology): boolean {
  const [from, to] = [parse(old), parse(topology)];
  return !!from && !!to && !isZero(from) && !isZero(to) && compareWithBuildTags(to, from, "v1.0") < 0;
}

const OF_ANY_CLUSTER = REFERENCES.map(
  (field): Rule<Cluster> =>
    ({ metadata, spec: { [field]: ref } }) =>
      ref &&
      ref.namespace !== metadata.namespace &&
      invalid(`spec.${field}.namespace`, ref.namespace, "must match metadata.namespace"),
);

const WITH_THE_GATE_OFF = forbidden("spec.topology", GATE_IS_OFF);

const OF_ANY_TOPOLOGY: readonly Rule<Topology>[] = [
  (topology) => topology.class === "" && invalid(CLASS, "", "cannot be empty"),
  ({ version }) => !isValidVersion(version, "v1.0") && invalid(VERSION, version, "must be a valid semantic version"),
  ({ workers }) =>
    repeatsIn(workers?.machineDeployments ?? [], ({ name }) => name).map((worker) =>
      invalidStruct(
        "spec.topology.workers.machineDeployments",
        goWorker(worker),
        `MachineDeployment names should be unique. MachineDeployment with name ${goQuote(worker.name)} is defined more than once.`,
      ),
    ),
];

// They hold only on a create, because the topology controller then sets both references.
const ON_CREATE = REFERENCES.map(
  (field): Rule<Cluster> =>
    ({ spec: { [field]: ref } }) =>
      ref && invalidStruct(`spec.${field}`, goReference(ref), "cannot be set when a Topology is defined"),
);

const ON_UPDATE: readonly Rule<{ readonly old: Topology; readonly topology: Topology }>[] = [
  ({ old, topology }) => topology.class !== old.class && invalid(CLASS, topology.class, "class cannot be changed"),
  ({ topology }) => !parse(topology) && invalid(VERSION, topology.version, "is not a valid version"),
  // Upstream shows the class where it means the version.
  ({ old, topology }) => !parse(old) && invalid(VERSION, topology.class, "cannot be compared with the old version"),
  ({ old, topology }) => isDecrease(old, topology) && invalid(VERSION, topology.version, "cannot be decreased"),
];

/** v1.0.0 crashes on it. This is the answer of v1.0.5. */
const ON_ADDING_A_TOPOLOGY = forbidden(CLASS, "class cannot be set on an existing Cluster");

/** What Go leaves in a field that was not given, so that a rule refuses it and not the schema. */
function withZeroValues({ class: name = "", version = "", ...topology }: Partial<Topology>): Topology {
  const machineDeployments = topology.workers?.machineDeployments?.map((worker) => ({
    ...worker,
    class: worker.class || "",
    name: worker.name || "",
  }));
  return {
    ...topology,
    class: name,
    version,
    workers: topology.workers && { ...topology.workers, machineDeployments },
  };
}

export const webhook: Webhook<Cluster> = {
  withDefaults({ object }) {
    const { metadata, spec = {} }: Partial<Cluster> = object;
    const topology = spec.topology && withZeroValues(spec.topology);
    return {
      ...object,
      spec: {
        ...spec,
        infrastructureRef: inNamespace(spec.infrastructureRef, metadata.namespace),
        controlPlaneRef: inNamespace(spec.controlPlaneRef, metadata.namespace),
        controlPlaneEndpoint: { host: "", port: 0, ...spec.controlPlaneEndpoint },
        topology: topology && { ...topology, version: withLeadingV(topology.version) },
      },
    };
  },

  *faults({ object, old, cluster }) {
    const { topology } = object.spec;
    yield* check(OF_ANY_CLUSTER, object);
    if (!topology) return;
    if (!cluster.settings.get(featureGateSetting)) return yield WITH_THE_GATE_OFF;
    yield* check(OF_ANY_TOPOLOGY, topology);
    if (!old) yield* check(ON_CREATE, object);
    else if (old.spec.topology) yield* check(ON_UPDATE, { old: old.spec.topology, topology });
    else yield ON_ADDING_A_TOPOLOGY;
  },
};
