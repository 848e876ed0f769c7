import { Catalog, type KindDefinition, storedKindOf } from "@orrery/apiserver";
import { customKinds, CustomResourceDefinition } from "@orrery/crd";
import { describeObject, InputError, isTrue, matchesPattern, nearest } from "@orrery/model";
import type { Change, ChangeLog } from "@orrery/store";
import { History, type NameStory } from "./history.ts";
import { type LoggedChange, loggedChange } from "./logged-change.ts";
import { definePluginKinds } from "./plugin-kinds.ts";
import { Provenance } from "./provenance.ts";

export interface Question {
  readonly kind: string;
  /** May be a pattern. */
  readonly name: string;
  readonly namespace?: string;
  readonly cluster?: string;
}

export interface Explanation {
  readonly object: string;
  readonly cluster: string;
  /** From the first cause to the object's creation. Empty if a server has compacted that away. */
  readonly causes: readonly LoggedChange[];
  /** For what a hub sent to a member, and for what that made: how its policy, template, binding and Work began. */
  readonly propagation?: readonly LoggedChange[];
  /** Left out if whoever created the object chose its name. */
  readonly naming?: NameStory;
  /** The object's changes after its creation. */
  readonly history: readonly LoggedChange[];
}

/** The given kinds, and every kind that was defined at some time, as it was last. */
function catalogOf(log: ChangeLog, cluster: string | undefined, kinds: readonly KindDefinition[]): Catalog {
  const catalog = new Catalog(kinds);
  for (const { object } of log.read({ resource: CustomResourceDefinition.resource, cluster })) {
    const definition = object as CustomResourceDefinition;
    if (isTrue(definition.status, "Established")) catalog.define(object.metadata.name, customKinds(definition));
  }
  return catalog;
}

/** Of several kinds with one name, such as `Cluster`, only those that the trace has objects of come into question. */
function kindNamed(text: string, catalog: Catalog, log: ChangeLog): KindDefinition {
  const isUsed = ({ resource }: KindDefinition) => [...log.read({ resource, first: 1 })].length > 0;
  if (!catalog.matching(text).some(isUsed)) definePluginKinds(catalog, log);
  const inUse = catalog.matching(text).filter(isUsed);
  return (inUse.length > 0 ? new Catalog(inUse) : catalog).named(text);
}

/** Explains every object that has had the name, in the order of their creation. `kinds` are those of a new world. */
export function explain(
  log: ChangeLog,
  { kind, name, namespace, cluster }: Question,
  kinds: readonly KindDefinition[],
): Explanation[] {
  const catalog = catalogOf(log, cluster, kinds);
  const definition = kindNamed(kind, catalog, log);
  const { resource } = storedKindOf(definition);
  // As in kubectl, a namespace means nothing to a kind that has none.
  const wanted = definition.namespaced ? namespace : undefined;
  const names = new Set<string>();
  const histories = new Map<string, [Change, ...Change[]]>();
  for (const change of log.read({ resource, cluster })) {
    const { metadata } = change.object;
    if (wanted !== undefined && metadata.namespace !== wanted) continue;
    names.add(metadata.name);
    const earlier = histories.get(metadata.uid);
    if (earlier) earlier.push(change);
    else if (matchesPattern(name, metadata.name)) histories.set(metadata.uid, [change]);
  }
  if (histories.size === 0) {
    const likely = nearest(name, names) ?? [...names].find((known) => known.startsWith(name));
    const where = (wanted ? ` in namespace ${wanted}` : "") + (cluster ? ` in cluster ${cluster}` : "");
    throw new InputError(
      `the trace has no ${definition.kind} ${JSON.stringify(name)}${where}${likely ? `; did you mean "${likely}"?` : ""}`,
    );
  }
  const history = new History(log);
  const tell = (change: Change) => history.tell(change);
  const provenance = new Provenance(log, catalog);
  const propagationOf = (change: Change) => {
    const beginnings = provenance.of(change);
    return beginnings.length > 0 ? beginnings.map(loggedChange) : undefined;
  };
  return [...histories.values()].map(([first, ...later]) => ({
    object: describeObject(first.object),
    cluster: first.cluster,
    causes: first.type === "create" ? history.causesOf(first).map(tell) : [],
    propagation: propagationOf(first),
    naming: history.nameOf(first),
    history: (first.type === "create" ? later : [first, ...later]).map(tell),
  }));
}
