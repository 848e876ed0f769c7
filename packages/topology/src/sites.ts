// The names that Cluster API makes up. Most end in a random part, which `drawName` adds to a site's inputs, so that a
// scheme stays a pure function.
import { fnv1a } from "@orrery/builtins";
import { GENERATED_NAME, type JsonRecord, type KubeObject, labelValue, MAX_LABEL_LENGTH } from "@orrery/model";
import { DNS_SUBDOMAIN, type NameSite, type Naming } from "@orrery/naming";
import type { Context } from "@orrery/runtime";
import { coreKind } from "./api/common.ts";
import { type About, about } from "./site-inputs.ts";
import templates from "./templates/naming.lazy.ts";

/** `random` is the `.random` of a template. `suffix` is another draw, which ends a name that had to be cut. */
type Drawn = Readonly<Record<"random" | "suffix", string>>;

/** `template` is the naming template of the class or the owner, if it has one. */
type Templated = { readonly cluster: string; readonly template?: string };

type Site<Inputs> = NameSite<Inputs & Drawn>;

/** A provider's kinds are not known beforehand, so `role` is a word for any kind that plays it. */
const site = <Inputs>(
  id: string,
  role: string,
  described: About<Inputs & Drawn>,
  name: (inputs: Inputs & Drawn) => string,
): Site<Inputs> => ({
  id: `topology.${id}`,
  ...described,
  kind: coreKind(role, `${role.toLowerCase()}s`),
  limit: DNS_SUBDOMAIN,
  schemes: [{ id: "upstream", name: (inputs) => ({ name: name(inputs) }) }],
});

/** The cut may take the dash with it, and all that told two names apart. */
const suffixed = (prefix: string, suffix: string): string =>
  Buffer.from(prefix).toString("utf8", 0, GENERATED_NAME.maxPrefixLength) + suffix;

/** Without a template, the name is `STEM-RANDOM`. `values` are what a template sees beside the cluster. */
function templated(
  { cluster, template, random, suffix }: Templated & Drawn,
  stem: string,
  values?: JsonRecord,
): string {
  const name = template
    ? templates().renderName(template, { cluster: { name: cluster }, random, ...values })
    : `${stem}-${random}`;
  return Buffer.byteLength(name) > MAX_LABEL_LENGTH ? suffixed(name, suffix) : name;
}

type OfCluster = { readonly cluster: string };
type OfWorkers = OfCluster & { readonly topologyName: string };
type OfMachine = { readonly machine: string };

const afterCluster = (inputs: Templated & Drawn) => templated(inputs, inputs.cluster);
const afterWorkers = ({ cluster, topologyName, random }: OfWorkers & Drawn) =>
  suffixed(`${cluster}-${topologyName}-`, random);
const asMachine = ({ machine }: OfMachine) => machine;

export const sites = {
  infrastructureCluster: site<Templated>(
    "infrastructureCluster",
    "InfrastructureCluster",
    about("the infrastructure cluster of a topology", "cluster", "template"),
    afterCluster,
  ),
  controlPlane: site<Templated>(
    "controlPlane",
    "ControlPlane",
    about("the control plane of a topology", "cluster", "template"),
    afterCluster,
  ),
  controlPlaneMachineTemplate: site<OfCluster>(
    "controlPlaneMachineTemplate",
    "InfrastructureMachineTemplate",
    about("a control plane's copy of its machine template", "cluster"),
    ({ cluster, random }) => suffixed(`${cluster}-`, random),
  ),
  machineDeployment: {
    ...site<Templated & OfWorkers>(
      "machineDeployment",
      "MachineDeployment",
      about("a MachineDeployment of a topology", "cluster", "topologyName", "template"),
      (inputs) => {
        const { cluster, topologyName } = inputs;
        return templated(inputs, `${cluster}-${topologyName}`, { machineDeployment: { topologyName } });
      },
    ),
    partOf: ({ topologyName }: OfWorkers) => `the workers ${topologyName}`,
  },
  bootstrapTemplate: site<OfWorkers>(
    "bootstrapTemplate",
    "BootstrapConfigTemplate",
    about("a MachineDeployment's copy of its bootstrap template", "cluster", "topologyName"),
    afterWorkers,
  ),
  machineTemplate: site<OfWorkers>(
    "machineTemplate",
    "InfrastructureMachineTemplate",
    about("a MachineDeployment's copy of its machine template", "cluster", "topologyName"),
    afterWorkers,
  ),
  healthCheck: site<{ readonly target: string }>(
    "healthCheck",
    "MachineHealthCheck",
    about("the health check of a control plane or MachineDeployment", "target"),
    ({ target }) => target,
  ),
  machineSet: site<{ readonly machineDeployment: string }>(
    "machineSet",
    "MachineSet",
    about("a MachineSet of a MachineDeployment", "machineDeployment"),
    ({ machineDeployment, random }) => suffixed(`${machineDeployment}-`, random),
  ),
  machine: site<Templated & { readonly machineSet: string }>(
    "machine",
    "Machine",
    about("a Machine of a MachineSet", "cluster", "machineSet", "template"),
    (inputs) => templated(inputs, inputs.machineSet, { machineSet: { name: inputs.machineSet } }),
  ),
  controlPlaneMachine: site<Templated & { readonly controlPlane: string }>(
    "controlPlaneMachine",
    "Machine",
    about("a Machine of a control plane", "cluster", "controlPlane", "template"),
    (inputs) => templated(inputs, inputs.controlPlane, { kubeadmControlPlane: { name: inputs.controlPlane } }),
  ),
  infrastructureMachine: site<OfMachine>(
    "infrastructureMachine",
    "InfrastructureMachine",
    about("the infrastructure machine of a Machine", "machine"),
    asMachine,
  ),
  bootstrapConfig: site<OfMachine>(
    "bootstrapConfig",
    "BootstrapConfig",
    about("the bootstrap config of a Machine", "machine"),
    asMachine,
  ),
  bootstrapSecret: site<{ readonly config: string }>(
    "bootstrapSecret",
    "Secret",
    about("the Secret with a Machine's bootstrap data", "config"),
    ({ config }) => config,
  ),
  node: site<OfMachine>("node", "Node", about("the Node of a Machine", "machine"), asMachine),
  clusterSecret: site<OfCluster & { readonly purpose: string }>(
    "clusterSecret",
    "Secret",
    about("the kubeconfig or a key of a Cluster", "cluster", "purpose"),
    ({ cluster, purpose }) => `${cluster}-${purpose}`,
  ),
};

export interface DrawnName extends Naming {
  readonly name: string;
  readonly random: string;
}

/**
 * Asks a site for a new name on behalf of `source`. Pass the result to `api.create`.
 * Throws a `TemplateError` if a naming template is at fault.
 */
export function drawName<Inputs extends JsonRecord>(
  context: Pick<Context, "name" | "random">,
  from: Site<Inputs>,
  source: KubeObject,
  inputs: NoInfer<Inputs>,
): DrawnName {
  const { alphabet, suffixLength } = GENERATED_NAME;
  const stream = context.random(`${from.id} ${source.metadata.uid}`);
  const [random, suffix] = [stream.text(alphabet, suffixLength), stream.text(alphabet, suffixLength)];
  const { metadata, origin } = context.name(from, source, { ...inputs, random, suffix });
  // Objects refer to one another before they exist, so a prefix cannot wait for the API server.
  const name = "name" in metadata ? metadata.name : suffixed(metadata.generateName, suffix);
  return { name, random, metadata: { name }, origin };
}

/** How the name of a MachineSet or control plane is written in a label of its Machines. */
export function asLabelValue(name: string): string {
  if (labelValue(name).length === 0) return name;
  const hash = Buffer.alloc(4);
  hash.writeUInt32BE(fnv1a(Buffer.from(name)));
  return `hash_${hash.toString("base64url")}_z`;
}
