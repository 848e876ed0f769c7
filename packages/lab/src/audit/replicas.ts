// A few replicas show all the names that many would have, except for those that hold a number.
import { groupBy, isList, isRecord, type JsonRecord, valueAt } from "@orrery/model";
import type { NameRegistry } from "@orrery/naming";
import type { Asked } from "./lineage.ts";

export const FEW = 3;
export const LISTED_ORDINALS = 20;

const COUNTS = new Set(["replicas", "parallelism"]);
/** The way from a manifest to its counts. */
const HOLDERS = new Set([
  "spec",
  "jobTemplate",
  "template",
  "topology",
  "controlPlane",
  "workers",
  "machineDeployments",
]);

/** Has no more than `most` of anything. What no API server would take for a count stays, to be refused. */
export function scaledDown(value: JsonRecord, most: number): JsonRecord {
  const scaled = (item: unknown): unknown =>
    isList(item) ? item.map(scaled) : isRecord(item) ? scaledDown(item, most) : item;
  const entries = Object.entries(value).map(([key, item]) => {
    const isCount = COUNTS.has(key) && typeof item === "number" && item === (item | 0);
    return [key, isCount ? Math.min(item, most) : HOLDERS.has(key) ? scaled(item) : item] as const;
  });
  return Object.fromEntries(entries);
}

export const MOST_BY_OVERRIDE = 200;

/** An override policy that sets no more replicas than can be run quickly. */
export function withModestOverrides(value: unknown): unknown {
  if (isList(value)) return value.map(withModestOverrides);
  if (!isRecord(value)) return value;
  if (value.path === "/spec/replicas" && typeof value.value === "number")
    return { ...value, value: Math.min(value.value, MOST_BY_OVERRIDE) };
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, withModestOverrides(item)]));
}

function numberAt(value: unknown, path: string[], otherwise: number): number {
  const found = valueAt(value, path);
  return typeof found === "number" ? found : otherwise;
}

const startOf = ({ request }: Asked) => numberAt(request.source, ["spec", "ordinals", "start"], 0);

/** Asks for the names of the first ordinals and the last, and of those at which another set begins. */
export function askForOrdinals(asked: readonly Asked[], registry: NameRegistry): void {
  const firsts = asked.filter((each) => each.request.inputs.ordinal === startOf(each));
  for (const neighbours of groupBy(firsts, ({ request }) => request.source.metadata.namespace).values()) {
    const starts = [...new Set(neighbours.map(startOf))];
    for (const first of neighbours) {
      const { site, request, manifest } = first;
      const start = startOf(first);
      // An override may give a member more than the manifest has.
      const counts = [manifest.body, request.source].map((set) => numberAt(set, ["spec", "replicas"], 1));
      const last = start + Math.max(...counts) - 1;
      const listed = Array.from({ length: LISTED_ORDINALS }, (_, index) => start + index);
      for (const ordinal of new Set([...listed, ...starts, last]))
        if (ordinal > start && ordinal <= last)
          registry.name(site, { ...request, inputs: { ...request.inputs, ordinal } });
    }
  }
}

/** Asks for the name of the last pod of each Indexed Job. */
export function askForLastIndexes(asked: readonly Asked[], registry: NameRegistry): void {
  for (const { site, request } of asked.filter((each) => each.request.inputs.index === 0)) {
    const index = numberAt(request.source, ["spec", "completions"], 1) - 1;
    registry.name(site, { ...request, inputs: { ...request.inputs, index } });
  }
}
