import { Catalog, type KindDefinition } from "@orrery/apiserver";
import { customKinds, CustomResourceDefinition } from "@orrery/crd";
import { describeObject, InputError, isTrue, matchesPattern, type NameOrigin, nearest } from "@orrery/model";
import { type LoggedChange, loggedChange } from "@orrery/scenario";
import type { Change, ChangeLog } from "@orrery/store";
import { World } from "@orrery/world";
import { Provenance } from "./propagation.ts";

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
  readonly naming?: NameOrigin & { readonly generateName?: string };
  /** The object's changes after its creation. */
  readonly history: readonly LoggedChange[];
}

function causesOf(change: Change, log: ChangeLog): Change[] {
  const chain = [change];
  for (let link = change; link.cause !== undefined && link.cause < link.version;) {
    const cause = log.at(link.cause);
    if (!cause) break;
    chain.push((link = cause));
  }
  return chain.toReversed();
}

/** The kinds that Orrery ships, and every kind that was defined at some time, as it was last. */
function catalogOf(log: ChangeLog, cluster: string | undefined): Catalog {
  const catalog = new Catalog(new World({ clusters: {} }).fleet.kinds);
  for (const { object } of log.read({ resource: CustomResourceDefinition.resource, cluster })) {
    const definition = object as CustomResourceDefinition;
    if (isTrue(definition.status, "Established")) catalog.define(object.metadata.name, customKinds(definition));
  }
  return catalog;
}

/** Of several kinds with one name, such as `Cluster`, only those that the trace has objects of come into question. */
function kindNamed(text: string, catalog: Catalog, log: ChangeLog): KindDefinition {
  const inUse = catalog.matching(text).filter(({ resource }) => [...log.read({ resource, first: 1 })].length > 0);
  return (inUse.length > 0 ? new Catalog(inUse) : catalog).named(text);
}

/** Explains every object that has had the name, in the order of their creation. */
export function explain(log: ChangeLog, { kind, name, namespace, cluster }: Question): Explanation[] {
  const catalog = catalogOf(log, cluster);
  const definition = kindNamed(kind, catalog, log);
  const { resource } = definition.storedAs?.kind ?? definition;
  // As in kubectl, a namespace means nothing to a kind that has none.
  const wanted = definition.namespaced ? namespace : undefined;
  const names = new Set<string>();
  const histories = new Map<string, [Change, ...Change[]]>();
  for (const change of log.read({ resource, cluster })) {
    const { metadata } = change.object;
    if (wanted !== undefined && metadata.namespace !== wanted) continue;
    names.add(metadata.name);
    const history = histories.get(metadata.uid);
    if (history) history.push(change);
    else if (matchesPattern(name, metadata.name)) histories.set(metadata.uid, [change]);
  }
  if (histories.size === 0) {
    const likely = nearest(name, names) ?? [...names].find((known) => known.startsWith(name));
    const where = (wanted ? ` in namespace ${wanted}` : "") + (cluster ? ` in cluster ${cluster}` : "");
    throw new InputError(
      `the trace has no ${definition.kind} ${JSON.stringify(name)}${where}${likely ? `; did you mean "${likely}"?` : ""}`,
    );
  }
  const provenance = new Provenance(log, catalog);
  const propagationOf = (change: Change) => {
    const beginnings = provenance.of(change);
    return beginnings.length > 0 ? beginnings.map(loggedChange) : undefined;
  };
  return [...histories.values()].map(([first, ...later]) => ({
    object: describeObject(first.object),
    cluster: first.cluster,
    causes: first.type === "create" ? causesOf(first, log).map(loggedChange) : [],
    propagation: propagationOf(first),
    naming: first.naming && { ...first.naming, generateName: first.object.metadata.generateName },
    history: (first.type === "create" ? later : [first, ...later]).map(loggedChange),
  }));
}
