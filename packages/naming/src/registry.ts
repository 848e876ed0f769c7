import {
  describeObject,
  findNamed,
  GENERATED_NAME,
  type JsonRecord,
  groupOf,
  type Kind,
  type KubeObject,
  type NameOrigin,
  keyOfObject,
  qualified,
} from "@orrery/model";
import { type SchemeChoice, schemeFor } from "./choice.ts";
import { Holdings } from "./holdings.ts";
import { withRandomSuffix } from "./random-on-collision.ts";
import type { Name, NameScheme, NameSite } from "./site.ts";

export const PROBLEMS = ["collision", "too-long", "invalid"] as const;

export interface NameProblem {
  readonly problem: (typeof PROBLEMS)[number];
  readonly site: string;
  readonly name: string;
  readonly cluster: string;
  /** The objects that want the name. */
  readonly sources: readonly string[];
  readonly message: string;
}

export interface NameRequest<Inputs> {
  readonly cluster: string;
  /** The object on whose behalf the name is made. The name is for its namespace, unless the site says otherwise. */
  readonly source: KubeObject;
  readonly inputs: Inputs;
  readonly collisionCount?: number;
}

/** A name, and how it came about. */
export interface Naming {
  readonly metadata: Name;
  readonly origin: NameOrigin;
}

/** A whole name that a source could have. */
export interface Candidate extends Naming {
  readonly metadata: { readonly name: string };
  readonly collisionCount: number;
}

/** How many names a source is offered, should its scheme never run out of new ones. */
export const MAX_CANDIDATES = 1000;

const originOf = (site: NameSite, scheme: NameScheme, { source, inputs }: NameRequest<JsonRecord>): NameOrigin => ({
  site: site.id,
  scheme: scheme.id,
  source: describeObject(source),
  inputs,
});

function wholeName(site: NameSite, scheme: NameScheme, request: NameRequest<JsonRecord>): string {
  const { source, inputs, collisionCount = 0 } = request;
  const given = scheme.name(inputs, collisionCount);
  if ("name" in given) return given.name;
  return withRandomSuffix(given.generateName, `${site.id} ${source.metadata.uid} ${collisionCount}`, site.limit);
}

const kindNamed = (site: NameSite, source: KubeObject): Kind =>
  source.metadata.namespace ? site.kind : (site.clusterScopedKind ?? site.kind);

/** Sources that would read alike get their API group: `Cluster.example.com main`. */
const toldApart = (sources: readonly KubeObject[]): string[] =>
  sources.map((source) =>
    sources.some((other) => other !== source && describeObject(other) === describeObject(source))
      ? `${qualified(source.kind, groupOf(source.apiVersion))} ${keyOfObject(source)}`
      : describeObject(source),
  );

/** Hands out a world's generated names, and notices what is wrong with them. */
export class NameRegistry {
  /** Every choice so far, in order. */
  readonly choices: [site: string, choice: SchemeChoice][] = [];
  /** They are told of every name that is handed out. */
  readonly listeners = new Set<(site: NameSite, request: NameRequest<JsonRecord>, naming: Naming) => void>();
  /** By site, the latest first. */
  readonly #chosen = new Map<string, NameScheme[]>();
  readonly #holdings = new Holdings();
  readonly #problems = new Map<string, NameProblem>();

  /** `onProblem` hears of each problem when it is first found. */
  constructor(
    readonly sites: readonly NameSite[],
    readonly onProblem?: (problem: NameProblem) => void,
  ) {}

  get problems(): NameProblem[] {
    return [...this.#problems.values()];
  }

  site(id: string): NameSite {
    return findNamed("name site", id, this.sites, (site) => site.id);
  }

  /** Names made from now on follow this scheme. */
  choose(siteId: string, choice: SchemeChoice): void {
    const site = this.site(siteId);
    const scheme = schemeFor(site, choice);
    const earlier = this.#chosen.get(siteId) ?? [site.schemes[0]];
    this.#chosen.set(siteId, [scheme, ...earlier.filter(({ id }) => id !== scheme.id)]);
    this.choices.push([siteId, choice]);
  }

  /** The scheme in force. */
  schemeAt(site: NameSite): NameScheme {
    return this.#chosen.get(site.id)?.[0] ?? site.schemes[0];
  }

  /** The names to try in turn while each is taken, until the scheme repeats itself. None is held for the source. */
  *candidates(site: NameSite, request: NameRequest<JsonRecord>): Iterable<Candidate> {
    const scheme = this.schemeAt(site);
    const origin = originOf(site, scheme, request);
    const offered = new Set<string>();
    for (let collisionCount = 0; collisionCount < MAX_CANDIDATES; collisionCount++) {
      const name = wholeName(site, scheme, { ...request, collisionCount });
      if (offered.has(name)) return;
      offered.add(name);
      yield { metadata: { name }, origin, collisionCount };
    }
  }

  /** What the schemes that are no longer in force would say, the latest first. */
  formerNames(site: NameSite, request: NameRequest<JsonRecord>): Candidate[] {
    const [, ...former] = this.#chosen.get(site.id) ?? [];
    return former.map((scheme) => ({
      metadata: { name: wholeName(site, scheme, request) },
      origin: originOf(site, scheme, request),
      collisionCount: 0,
    }));
  }

  name<Inputs extends JsonRecord>(site: NameSite<Inputs>, request: NameRequest<Inputs>): Naming {
    const scheme = this.schemeAt(site);
    const metadata = site.triesAgain
      ? { name: wholeName(site, scheme, request) }
      : scheme.name(request.inputs, request.collisionCount ?? 0);
    if ("name" in metadata) this.#claim(site, metadata.name, request);
    this.#checkLimit(site, metadata, request);
    const naming = { metadata, origin: originOf(site, scheme, request) };
    for (const listener of this.listeners) listener(site, request, naming);
    return naming;
  }

  /** A source that is gone holds no name, and its own name is no longer held for it. */
  release(gone: KubeObject, cluster: string): void {
    this.#holdings.release(gone, cluster);
  }

  #report(id: string, problem: NameProblem): void {
    const known = this.#problems.get(id);
    this.#problems.set(id, problem);
    if (!known) this.onProblem?.(problem);
  }

  #claim(site: NameSite, name: string, { cluster, source, inputs }: NameRequest<JsonRecord>): void {
    const kind = kindNamed(site, source);
    const home = kind.namespaced ? source.metadata.namespace : undefined;
    const elsewhere = site.namespaceOf?.(inputs);
    const place = { cluster, kind: kind.kind, namespace: elsewhere ?? home, name };
    const part = site.partOf?.(inputs);
    // A source outlives its parts, so it holds a part's name only for as long as the named object lasts.
    const holders = this.#holdings.hold(place, source, elsewhere !== undefined || part !== undefined);
    const parts = part === undefined ? undefined : this.#holdings.holdFor(part, place, source);
    if (holders.length === 1 && !(parts && parts.length > 1)) return;
    const sources = toldApart(holders);
    const rivals =
      parts && holders.length === 1 ? `${parts.join(" and ")} of ${describeObject(source)}` : sources.join(" and ");
    const message = `${rivals} want the same ${kind.kind} name, "${name}"`;
    // Sources that meet in many namespaces, such as those of all the members of a hub, are one problem.
    const scope = elsewhere === undefined ? home : sources.toSorted().join();
    const found = { problem: "collision", site: site.id, name, cluster, sources, message } as const;
    this.#report(`collision ${cluster} ${kind.resource} ${scope} ${name}`, found);
  }

  #checkLimit(site: NameSite, metadata: Name, { cluster, source }: NameRequest<unknown>): void {
    const { maxPrefixLength, suffixLength } = GENERATED_NAME;
    const completed = (filler: string) =>
      "name" in metadata
        ? metadata.name
        : metadata.generateName.slice(0, maxPrefixLength) + filler.repeat(suffixLength);
    const faults = site.limit.syntax(completed("x"));
    const name = completed("?");
    const isTooLong = name.length > site.limit.maxLength;
    if (!isTooLong && faults.length === 0) return;
    const problem = isTooLong ? "too-long" : "invalid";
    const fault = isTooLong
      ? `has ${name.length} characters, and the limit is ${site.limit.maxLength}`
      : `is invalid: ${faults[0]}`;
    const sources = [describeObject(source)];
    const message = `${describeObject(source)} leads to the ${kindNamed(site, source).kind} name "${name}", which ${fault}`;
    const found = { problem, site: site.id, name, cluster, sources, message } as const;
    this.#report(`${problem} ${cluster} ${site.id} ${describeObject(source)} ${name}`, found);
  }
}
