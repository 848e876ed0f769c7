import { compareText, equal, type FieldError, goQuote, required } from "@orrery/model";
import type { ClusterClass, ControlPlaneTopology, Topology, Variable } from "../api/index.ts";
import { type Definitions, strayFaults, valueFaults, withDefaults } from "./values.ts";

type Overriding = Pick<ControlPlaneTopology, "variables">;

const TOP = "spec.topology.variables";
const LISTS = ["machineDeployments", "machinePools"] as const;

const definitionsOf = ({ spec: { variables = [] } }: ClusterClass): Definitions =>
  new Map(variables.toSorted((a, b) => compareText(a.name, b.name)).map((variable) => [variable.name, variable]));

/** Every list of variables, by its path. */
function listsOf({ variables = [], controlPlane, workers }: Partial<Topology>): Map<string, readonly Variable[]> {
  const lists = new Map([[TOP, variables]]);
  const add = (owner: string, entry?: Overriding) =>
    lists.set(`spec.topology.${owner}.variables.overrides`, entry?.variables?.overrides ?? []);
  add("controlPlane", controlPlane);
  for (const list of LISTS) for (const entry of workers?.[list] ?? []) add(`workers.${list}[${entry.name}]`, entry);
  return lists;
}

const unsetIn = (values: readonly Variable[], definitions: Definitions): string[] =>
  [...definitions.keys()].filter((name) => !values.some((value) => value.name === name));

function defaulted(topology: Topology, definitions: Definitions): Topology {
  const isSound = (values: readonly Variable[]) => strayFaults(values, definitions, "").length === 0;
  const overriding = <E extends Overriding>(entry: E): E => {
    const overrides = entry.variables?.overrides;
    return overrides && isSound(overrides)
      ? { ...entry, variables: { overrides: withDefaults(overrides, definitions) } }
      : entry;
  };
  const { variables: given = [], controlPlane, workers } = topology;
  const unset = unsetIn(given, definitions).map((name) => ({ name, value: undefined }));
  const added = withDefaults(unset, definitions).filter(({ value }) => value !== undefined);
  const variables = isSound(given) ? [...withDefaults(given, definitions), ...added] : given;
  const lists = LISTS.flatMap((list) => (workers?.[list] ? [[list, workers[list].map(overriding)] as const] : []));
  return {
    ...topology,
    ...(variables.length > 0 && { variables }),
    ...(controlPlane && { controlPlane: overriding(controlPlane) }),
    ...(workers && { workers: { ...workers, ...Object.fromEntries(lists) } }),
  };
}

/**
 * The topology with the class's defaults in its variables and overrides (the very same one if it had them all), and
 * what is wrong with them then. `old` is the stored topology, which a CEL rule may compare with.
 */
export function resolveVariables(
  given: Topology,
  clusterClass: ClusterClass,
  old: Partial<Topology> = {},
): { readonly topology: Topology; readonly faults: readonly FieldError[] } {
  const definitions = definitionsOf(clusterClass);
  const topology = defaulted(given, definitions);
  const [lists, before] = [[...listsOf(topology)], listsOf(old)];
  const faults = [
    ...lists.flatMap(([path, values]) => strayFaults(values, definitions, path)),
    ...unsetIn(topology.variables ?? [], definitions)
      .filter((name) => definitions.get(name)?.required)
      .map((name) => required(TOP, `required variable ${goQuote(name)} must be set`)),
    ...lists.flatMap(([path, values]) =>
      values.flatMap(({ name, value }) => {
        const definition = definitions.get(name);
        const stored = before.get(path)?.find((variable) => variable.name === name);
        return definition ? valueFaults(definition, value, stored?.value, `${path}[${name}]`) : [];
      }),
    ),
  ];
  return { topology: equal(topology, given) ? given : topology, faults };
}
