import { type History, type StaleView as Staleness } from "@orrery/history";
import { briefJson, describeObject, InputError } from "@orrery/model";
import type { ChangeDetail, StaleView } from "@orrery/ui-protocol";
import type { Bodies } from "./bodies.ts";
import type { Entry, LogIndex } from "./log-index.ts";
import { nearestTo } from "./timeline.ts";
import { yamlOf } from "./yaml.ts";

/** Of a long chain of causes. */
const SHOWN = { first: 4, last: 16 };
const EFFECTS_SHOWN = 20;
const FIELDS_SHOWN = 12;
const LONGEST_VALUE = 200;

/** From the first cause to the last. */
function causesOf(entry: Entry, index: LogIndex): Entry[] {
  const causeOf = ({ cause, version }: Entry) => (cause !== undefined && cause < version ? index.at(cause) : undefined);
  const chain: Entry[] = [];
  for (let link = causeOf(entry); link; link = causeOf(link)) chain.push(link);
  return chain.toReversed();
}

const valueText = (value: unknown): string => (value === undefined ? "not set" : briefJson(value, LONGEST_VALUE));

/** A row for each field that was out of date, or else for each object. */
function sideBySide({ text, objects, differences = [] }: Staleness, bodies: Bodies): StaleView {
  const fields = differences
    .slice(0, FIELDS_SHOWN)
    .map(({ path, held, actual }) => ({ subject: path, held: valueText(held), actual: valueText(actual) }));
  if (fields.length > 0) return { text, rows: fields };
  const stateAt = (version: number) => {
    const entry = bodies.index.at(version);
    return `${(entry && bodies.digest(entry).status) || "exists"} (version ${version})`;
  };
  const rows = objects.map(({ resource, key, held, actual }) => {
    const entry = bodies.index.at(actual ?? held ?? 0);
    return {
      subject: entry ? describeObject(bodies.object(entry)) : `${resource} ${key}`,
      held: held === undefined ? "not there" : stateAt(held),
      actual: actual === undefined ? "deleted" : stateAt(actual),
    };
  });
  return { text, rows };
}

export function changeAt(bodies: Bodies, history: History, version: number): ChangeDetail {
  const { index } = bodies;
  const [entry, change] = [index.at(version), index.log.at(version)];
  if (!entry || !change) throw new InputError(`this history has no change ${version}`);
  const { stale = [], faults = [] } = history.tell(change);
  const causes = causesOf(entry, index);
  const leftOut = causes.splice(SHOWN.first, causes.length - SHOWN.first - SHOWN.last);
  const effects = nearestTo(index.entries, version, "after", EFFECTS_SHOWN, ({ cause }) => cause === version);
  const before = change.type === "delete" ? (change.old ?? change.object) : change.old;
  return {
    change: bodies.row(entry),
    before: before && yamlOf(before),
    after: change.type === "delete" ? undefined : yamlOf(change.object),
    causes: causes.map((cause) => bodies.row(cause)),
    causesLeftOut: leftOut.length,
    effects: effects.map((effect) => bodies.row(effect)),
    stale: stale.map((view) => sideBySide(view, bodies)),
    faults,
  };
}
