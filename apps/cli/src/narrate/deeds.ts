// What was written during one step, boiled down to what a reader can take in.
import { type Act, actOf, differencesOf, type History } from "@orrery/history";
import { briefJson, counted, equal, firstFew, isDeleting } from "@orrery/model";
import { SCENARIO_WRITER } from "@orrery/scenario";
import type { Change } from "@orrery/store";

/** One change, or a run of changes that differ only in their object. */
export interface Deed {
  readonly type: "deed";
  /** Of its first change. */
  readonly version: number;
  readonly time: number;
  readonly writer: string;
  readonly text: string;
  /** What the writer's cache had wrong. */
  readonly stale: readonly string[];
}

export interface Gap {
  readonly type: "gap";
  readonly version: number;
  readonly text: string;
}

type Run = readonly [Change, ...Change[]];

const SHOWN = { head: 22, tail: 10, onStaleCache: 4, names: 3, views: 2, fields: 2, characters: 60 };
const FITS = { withStatus: 20, without: SHOWN.head + SHOWN.tail + 1 };

const VERBS: Record<Act, string> = {
  create: "creates",
  update: "updates",
  delete: "deletes",
  beginDeletion: "starts to delete",
  endDeletion: "removes",
};

const topicOf = (change: Change): string =>
  JSON.stringify([change.time, change.cluster, change.writer, actOf(change), change.resource, change.reason]);

function runsOf(changes: readonly Change[]): Run[] {
  const runs: [Change, ...Change[]][] = [];
  for (const change of changes) {
    const last = runs.at(-1);
    if (last && topicOf(last[0]) === topicOf(change)) last.push(change);
    else runs.push([change]);
  }
  return runs;
}

/** Stands for the reason of a step's own write, which is the note that has just been told. */
function editOf({ type, old, object }: Change): string {
  if (type !== "update" || !old || isDeleting(object)) return "";
  const fields = differencesOf(old, object);
  const edits = fields
    .slice(0, SHOWN.fields)
    .map(({ path, actual }) =>
      actual === undefined ? `no ${path}` : `${path} = ${briefJson(actual, SHOWN.characters)}`,
    );
  return [...edits, ...(fields.length > SHOWN.fields ? ["..."] : [])].join(", ");
}

function deedOf(run: Run, history: History, home: string | undefined): Deed {
  const [first] = run;
  const { version, time, writer, reason, cluster, object } = first;
  const names = [...new Set(run.map((change) => change.object.metadata.name))];
  const what = `${VERBS[actOf(first)]} ${object.kind} ${firstFew(names, SHOWN.names)}`;
  const why = writer === SCENARIO_WRITER ? editOf(first) : reason;
  const stale = history.tell(run.find((change) => change.stale) ?? first).stale ?? [];
  return {
    type: "deed",
    version,
    time,
    writer,
    text: `${what}${cluster === home ? "" : ` in ${cluster}`}${why && `: ${why}`}`,
    stale: stale.slice(0, SHOWN.views).map(({ text }) => text),
  };
}

/** A controller's update that asks for nothing, and only tells how things stand. */
const isReport = (change: Change): boolean =>
  actOf(change) === "update" &&
  change.writer !== SCENARIO_WRITER &&
  !change.stale &&
  equal(change.object.spec, change.old?.spec) &&
  !equal(change.object.status, change.old?.status);

function gapFor(runs: readonly Run[]): Gap[] {
  const changes = runs.flat();
  const writers = [...new Set(changes.map(({ writer }) => writer))];
  const text = `... ${changes.length} more, by ${writers.join(", ")}`;
  return changes.slice(0, 1).map(({ version }) => ({ type: "gap", version, text }));
}

/**
 * Too long a list loses its updates of status first, and then its middle, but for the first writes on a stale cache.
 * Any cluster but `home` is named.
 */
export function deedsOf(changes: readonly Change[], history: History, home: string | undefined): (Deed | Gap)[] {
  const tell = (run: Run) => deedOf(run, history, home);
  const all = runsOf(changes);
  if (all.length <= FITS.withStatus) return all.map(tell);

  const weighty = changes.filter((change) => !isReport(change));
  const runs = runsOf(weighty);
  const reports = changes.length - weighty.length;
  const text = `... and, among these, ${counted(reports, "update")} of status`;
  const footnote: Gap[] = reports > 0 ? [{ type: "gap", version: Infinity, text }] : [];
  if (runs.length <= FITS.without) return [...runs.map(tell), ...footnote];

  const middle = runs.slice(SHOWN.head, -SHOWN.tail);
  const kept = middle.flatMap(([first], index) => (first.stale ? [index] : [])).slice(0, SHOWN.onStaleCache);
  const abridged = [...kept, middle.length].flatMap((place, index) => [
    ...gapFor(middle.slice((kept[index - 1] ?? -1) + 1, place)),
    ...middle.slice(place, place + 1).map(tell),
  ]);
  return [...runs.slice(0, SHOWN.head).map(tell), ...abridged, ...runs.slice(-SHOWN.tail).map(tell), ...footnote];
}
