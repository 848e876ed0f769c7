// What a world keeps in its database beside its objects. These names and shapes are part of the stored format.
import type { Heartbeats, Silence } from "@orrery/lifecycle";
import { InputError } from "@orrery/model";
import type { NameRegistry } from "@orrery/naming";
import type { ClusterSpec } from "@orrery/runtime";
import type { State } from "@orrery/store";
import type { Fleet } from "./fleet.ts";
import type { WorldOptions } from "./options.ts";

export function optionsToSave({ seed, pods, naming, settings, disable, plugins }: WorldOptions): [string, unknown] {
  return ["options", { seed, pods, naming, settings, disable, pluginNames: plugins?.map(({ name }) => name) }];
}

export const schemesToSave = ({ choices }: NameRegistry): [string, unknown] => ["schemes", choices];

/** Every choice in order, since a claim may still have the name that an earlier one gave it. */
export const savedSchemes = (state: State) => state.get("schemes") as NameRegistry["choices"] | undefined;

export const fleetToSave = ({ all, links }: Fleet, { silences }: Heartbeats): [string, unknown][] => [
  ["clusters", all.map(({ spec }) => spec)],
  ["partitions", [...links.partitions].map(([member, { hub }]) => ({ hub, member }))],
  ["silences", silences],
];

export const savedSilences = (state: State) => (state.get("silences") ?? []) as readonly Silence[];

export const savedPartitions = (state: State) =>
  (state.get("partitions") ?? []) as readonly { hub: string; member: string }[];

export const savedClusters = (state: State) => state.get("clusters") as readonly ClusterSpec[];

export const clockToSave = (now: number): [string, unknown] => ["clock", now];

/** Code is not stored, and a database is no reason to run any: the plugins have to be given again. */
export function savedOptions(state: State, { extensions, plugins = [] }: WorldOptions): WorldOptions {
  const { pluginNames = [], ...options } = state.get("options") as WorldOptions & { pluginNames?: string[] };
  const missing = pluginNames.find((name) => !plugins.some((plugin) => plugin.name === name));
  if (missing !== undefined) {
    throw new InputError(`the stored world needs the plugin "${missing}": give the scenario that it was made from`);
  }
  return { ...options, start: state.get("clock") as number, extensions, plugins };
}
