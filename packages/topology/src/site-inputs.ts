import type { NameSite } from "@orrery/naming";

const INPUTS = {
  cluster: ["the Cluster's name", "prod"],
  template: ["the naming template, empty if there is none", ""],
  topologyName: ["the name of the entry in spec.topology.workers", "general"],
  target: ["the name of the control plane or MachineDeployment", "prod-general-b4x7q"],
  controlPlane: ["the control plane's name", "prod-w6hd2"],
  machineDeployment: ["the MachineDeployment's name", "prod-general-b4x7q"],
  machineSet: ["the MachineSet's name", "prod-general-b4x7q-m9tzc"],
  machine: ["the Machine's name", "prod-w6hd2-r5jvn"],
  config: ["the bootstrap config's name", "prod-w6hd2-r5jvn"],
  purpose: ["kubeconfig, ca, etcd, proxy or sa", "kubeconfig"],
  random: ["five random characters", "k2p8f"],
  suffix: ["five more, to end a name that had to be cut", "s7gl4"],
} as const satisfies Record<string, readonly [words: string, example: string]>;

export type About<Inputs> = Pick<NameSite<Inputs>, "description" | "inputs" | "example">;

/** Describes a site that has these inputs, and the random ones that all have. */
export function about<Input extends keyof typeof INPUTS>(description: string, ...own: Input[]) {
  const column = (at: 0 | 1) =>
    Object.fromEntries([...own, "random" as const, "suffix" as const].map((input) => [input, INPUTS[input][at]]));
  return { description, inputs: column(0), example: column(1) as Record<Input | "random" | "suffix", string> };
}
