// What a controller's cache held beside the truth, in words.
import { briefJson, controllerOf, describeObject, firstFew, groupBy } from "@orrery/model";
import { type Change, STALE_LIMIT, type Staleness } from "@orrery/store";
import { differencesOf, type FieldDifference } from "./differences.ts";
import type { Siblings } from "./siblings.ts";

/** One thing that a cache had wrong. */
export interface StaleView {
  /** The cache lacked the objects, had an old version of one, or still had them after they were deleted. */
  readonly type: "missing" | "outdated" | "deleted";
  /** A sentence about the writer: "its cache had 0 of the 3 Pods that existed under ReplicaSet web". */
  readonly text: string;
  readonly objects: readonly Staleness[];
  /** Of an outdated object, unless a server has compacted one of its versions away. */
  readonly differences?: readonly FieldDifference[];
}

/** A stale object, with the changes that made its versions if the log still has them. */
interface Entry {
  readonly staleness: Staleness;
  readonly held?: Change;
  readonly actual?: Change;
}

const NAMES_SHOWN = 3;
const FIELDS_SHOWN = 2;
const LONGEST_VALUE = 60;

const typeOf = ({ held, actual }: Staleness): StaleView["type"] =>
  held === undefined ? "missing" : actual === undefined ? "deleted" : "outdated";

function nameOf({ staleness: { resource, key }, held, actual = held }: Entry): string {
  return actual ? describeObject(actual.object) : `${resource} ${key}`;
}

const namesOf = (entries: readonly Entry[]): string => firstFew(entries.map(nameOf), NAMES_SHOWN);

/** A resource has the plural, and a kind the capitals: `networkpolicies` and `NetworkPolicy`. */
function pluralOf({ resource, object: { kind } }: Change): string {
  const [plural = ""] = resource.split(".");
  return plural.replaceAll(/./g, (letter, index: number) =>
    kind[index]?.toLowerCase() === letter ? kind.charAt(index) : letter,
  );
}

const fieldText = (path: string, value: unknown): string =>
  value === undefined ? `no ${path}` : `${path}: ${briefJson(value, LONGEST_VALUE)}`;

function outdated(entry: Entry): Pick<StaleView, "text" | "differences"> {
  const { staleness, held, actual } = entry;
  const differences = held && actual && differencesOf(held.object, actual.object);
  if (held && actual && held.object.metadata.uid !== actual.object.metadata.uid)
    return { text: `held a ${nameOf(entry)} that had been deleted and made anew`, differences };
  const side = (which: "held" | "actual") => {
    const fields = differences?.slice(0, FIELDS_SHOWN).map((field) => fieldText(field.path, field[which]));
    return fields?.length ? `, with ${fields.join(" and ")}` : "";
  };
  return {
    text: `held version ${staleness.held} of ${nameOf(entry)}${side("held")}; the truth was version ${staleness.actual}${side("actual")}`,
    differences,
  };
}

/** `entries` have one owner, or none. `all` is the whole of what the cache had wrong. */
function missing(entries: readonly Entry[], all: readonly Staleness[], siblings: Siblings): string {
  const latest = entries
    .flatMap(({ actual }) => actual ?? [])
    .toSorted((a, b) => a.version - b.version)
    .at(-1);
  const owner = latest && controllerOf(latest.object);
  if (!owner) return `did not have ${namesOf(entries)} yet`;
  const place = `under ${owner.kind} ${owner.name}`;
  if (all.length >= STALE_LIMIT) return `lacked at least ${entries.length} of the ${pluralOf(latest)} ${place}`;
  const isGone = (key: string) =>
    all.some(
      (each) =>
        typeOf(each) === "deleted" &&
        each.key === key &&
        each.resource === latest.resource &&
        each.cluster === latest.cluster,
    );
  const existing = siblings.at(latest).filter((key) => !isGone(key)).length;
  return existing > 1
    ? `had ${existing - entries.length} of the ${existing} ${pluralOf(latest)} that existed ${place}`
    : `did not have ${namesOf(entries)} yet`;
}

/** Entries that one sentence can tell share a topic. */
function topicOf({ staleness, actual }: Entry): string {
  const type = typeOf(staleness);
  const within = type === "outdated" ? staleness.key : actual && controllerOf(actual.object)?.uid;
  return [type, staleness.cluster, staleness.resource, within].join(" ");
}

/** What concerns the resource that was written comes first. */
export function staleViewsOf({ stale = [], cluster, resource }: Change, siblings: Siblings): StaleView[] {
  const at = (version: number | undefined) => (version === undefined ? undefined : siblings.log.at(version));
  const entries = stale
    .toSorted((a, b) => Number(b.resource === resource) - Number(a.resource === resource))
    .map((staleness): Entry => ({ staleness, held: at(staleness.held), actual: at(staleness.actual) }));
  return [...groupBy(entries, topicOf).values()].map((group) => {
    const [first] = group as [Entry];
    const type = typeOf(first.staleness);
    const { text, ...rest } = {
      outdated: () => outdated(first),
      missing: () => ({ text: missing(group, stale, siblings) }),
      deleted: () => ({ text: `still had ${namesOf(group)}, which had been deleted` }),
    }[type]();
    const cache = first.staleness.cluster === cluster ? "its cache" : `its cache of ${first.staleness.cluster}`;
    return { type, text: `${cache} ${text}`, objects: group.map(({ staleness }) => staleness), ...rest };
  });
}
