import {
  controllerOf,
  describeObject,
  findNamed,
  GENERATED_NAME,
  type JsonRecord,
  keyAt,
  type KubeObject,
  type NameOrigin,
} from "@orrery/model";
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
  /** The object on whose behalf the name is made. The name is for its namespace. */
  readonly source: KubeObject;
  readonly inputs: Inputs;
  readonly collisionCount?: number;
}

/** A name, and how it came about. */
export interface Naming {
  readonly metadata: Name;
  readonly origin: NameOrigin;
}

/** Hands out a world's generated names, and notices what is wrong with them. */
export class NameRegistry {
  readonly #chosen = new Map<string, NameScheme>();
  /** The live sources that hold each name, by uid. */
  readonly #holders = new Map<string, Map<string, string>>();
  /** By the uid of the source, then by the kind and name of the child. */
  readonly #claimsOfSource = new Map<string, Map<string, string>>();
  readonly #problems = new Map<string, NameProblem>();

  constructor(readonly sites: readonly NameSite[]) {}

  get problems(): NameProblem[] {
    return [...this.#problems.values()];
  }

  site(id: string): NameSite {
    return findNamed("name site", id, this.sites, (site) => site.id);
  }

  /** Names made from now on follow this scheme. */
  choose(siteId: string, schemeId: string): void {
    const { schemes } = this.site(siteId);
    const scheme = findNamed(`${siteId} scheme`, schemeId, schemes, ({ id }) => id);
    this.#chosen.set(siteId, scheme);
  }

  name<Inputs extends JsonRecord>(site: NameSite<Inputs>, request: NameRequest<Inputs>): Naming {
    const { source, inputs, collisionCount = 0 } = request;
    const scheme = this.#chosen.get(site.id) ?? site.schemes[0];
    const metadata = scheme.name(inputs, collisionCount);
    if ("name" in metadata) this.#claim(site, metadata.name, request);
    this.#checkLimit(site, metadata, request);
    return { metadata, origin: { site: site.id, scheme: scheme.id, source: describeObject(source), inputs } };
  }

  /** A source that is gone holds no name, and its own name is no longer held by its controller. */
  release(gone: KubeObject): void {
    const { uid, name } = gone.metadata;
    for (const child of this.#claimsOfSource.get(uid)?.keys() ?? []) this.#drop(uid, child);
    this.#claimsOfSource.delete(uid);
    const controller = controllerOf(gone);
    if (controller) this.#drop(controller.uid, `${gone.kind} ${name}`);
  }

  #drop(uid: string, child: string): void {
    const claims = this.#claimsOfSource.get(uid);
    const claim = claims?.get(child);
    if (claim === undefined) return;
    claims?.delete(child);
    const holders = this.#holders.get(claim);
    if (holders?.delete(uid) && holders.size === 0) this.#holders.delete(claim);
  }

  #claim(site: NameSite, name: string, { cluster, source }: NameRequest<unknown>): void {
    const { uid, namespace } = source.metadata;
    const claim = `${cluster} ${site.kind.resource} ${keyAt({ namespace: site.kind.namespaced ? namespace : "", name })}`;
    const holders = (this.#holders.get(claim) ?? new Map<string, string>()).set(uid, describeObject(source));
    this.#holders.set(claim, holders);
    const claims = this.#claimsOfSource.get(uid) ?? new Map<string, string>();
    this.#claimsOfSource.set(uid, claims.set(`${site.kind.kind} ${name}`, claim));
    if (holders.size === 1) return;
    const sources = [...holders.values()];
    const message = `${sources.join(" and ")} want the same ${site.kind.kind} name, "${name}"`;
    this.#problems.set(`collision ${claim}`, { problem: "collision", site: site.id, name, cluster, sources, message });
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
    const message = `${describeObject(source)} leads to the ${site.kind.kind} name "${name}", which ${fault}`;
    const found = { problem, site: site.id, name, cluster, sources, message } as const;
    this.#problems.set(`${problem} ${cluster} ${site.id} ${describeObject(source)} ${name}`, found);
  }
}
