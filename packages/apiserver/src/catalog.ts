import { ApiError, groupBy, groupOf, InputError, type Kind, qualified, unknownName } from "@orrery/model";
import { type Observable, Subject } from "rxjs";
import type { KindDefinition } from "./definition.ts";

const namesOf = ({ kind, singular, plural, shortNames }: KindDefinition): string[] => [
  kind,
  singular,
  plural,
  ...shortNames,
];

/** `name` is in lower case, as all of a kind's names are but its own. */
const answersTo = ({ kind, singular, plural, shortNames }: KindDefinition, name: string): boolean =>
  singular === name ||
  plural === name ||
  shortNames.includes(name) ||
  (kind.length === name.length && kind.toLowerCase() === name);

const isServed = ({ custom }: KindDefinition): boolean => custom?.isServed ?? true;

/** The kinds that a cluster serves. Of a kind's versions, the preferred one comes first. */
export class Catalog {
  readonly #fixed: readonly KindDefinition[];
  readonly #defined = new Map<string, readonly KindDefinition[]>();
  readonly #byResource = new Map<string, readonly KindDefinition[]>();
  readonly #redefined = new Subject<string>();
  #served: readonly KindDefinition[] | undefined;
  #byKind: ReadonlyMap<string, readonly KindDefinition[]> | undefined;

  /**
   * Of two definitions of one version, the later takes the place of the earlier. `whyAbsent` may say better than a
   * spelling hint why a kind, named as for kubectl, is not here.
   */
  constructor(
    definitions: readonly KindDefinition[],
    readonly whyAbsent: (text: string) => string | undefined = () => undefined,
  ) {
    const fixed: KindDefinition[] = [];
    for (const definition of definitions) {
      const versions = this.#byResource.get(definition.resource) ?? [];
      const earlier = versions.find(({ version }) => version === definition.version);
      fixed[earlier ? fixed.indexOf(earlier) : fixed.length] = definition;
      this.#byResource.set(
        definition.resource,
        earlier ? versions.with(versions.indexOf(earlier), definition) : [...versions, definition],
      );
    }
    this.#fixed = fixed;
  }

  /** The same list until a kind comes, changes or goes. */
  get definitions(): readonly KindDefinition[] {
    return (this.#served ??= this.#fixed.concat(...this.#defined.values()).filter(isServed));
  }

  /** Emits a resource whenever its versions are replaced or taken away. */
  get redefined(): Observable<string> {
    return this.#redefined;
  }

  /** Serves a resource in these versions from now on, or in none. One that the cluster started with stays as it is. */
  define(resource: string, versions: readonly KindDefinition[]): void {
    if (this.#byResource.has(resource) && !this.isDefined(resource)) return;
    for (const table of [this.#defined, this.#byResource]) {
      if (versions.length > 0) table.set(resource, versions);
      else table.delete(resource);
    }
    this.#served = this.#byKind = undefined;
    this.#redefined.next(resource);
  }

  /** Whether the resource came by `define`. */
  isDefined(resource: string): boolean {
    return this.#defined.has(resource);
  }

  versionsOf(resource: string): readonly KindDefinition[] {
    return this.#byResource.get(resource)?.filter(isServed) ?? [];
  }

  /** Whether a kind has a version, served or not. */
  knows({ resource }: Kind, apiVersion: string): boolean {
    return this.#byResource.get(resource)?.some((known) => known.apiVersion === apiVersion) ?? false;
  }

  definition({ resource, version }: Pick<Kind, "resource" | "version">): KindDefinition {
    const definition = this.#byResource.get(resource)?.find((candidate) => candidate.version === version);
    if (!definition) throw ApiError.noSuchResource();
    return definition;
  }

  /** The version in which a resource is stored. */
  storageOf(resource: string): KindDefinition | undefined {
    return this.#byResource
      .get(resource)
      ?.find(({ storedAs, custom, version }) => (custom ? custom.storageVersion === version : !storedAs));
  }

  /** All that are served under the name of a kind, in any group. */
  ofKind(kind: string): readonly KindDefinition[] {
    return (this.#byKind ??= groupBy(this.definitions, (definition) => definition.kind)).get(kind) ?? [];
  }

  /** The stored version of the kind that an owner reference names. */
  stored(group: string, kind: string): KindDefinition | undefined {
    const found = this.ofKind(kind).find((candidate) => candidate.group === group);
    return found && (found.storedAs?.kind ?? this.storageOf(found.resource));
  }

  /** The kind of a manifest. */
  ofManifest(apiVersion: string, kind: string): KindDefinition {
    const versions = this.ofKind(kind);
    const exact = versions.find((candidate) => candidate.apiVersion === apiVersion);
    if (exact) return exact;
    const group = groupOf(apiVersion);
    const sibling = versions.find((candidate) => candidate.group === group);
    const why = versions.length === 0 || (group && !sibling) ? this.whyAbsent(qualified(kind, group)) : undefined;
    if (why) throw new InputError(why);
    if (versions.length === 0) throw new InputError(unknownName("kind", kind, this.#kindNames()));
    const served = versions.map((version) => version.apiVersion).join(" and ");
    const advice = sibling?.versionAdvice ? `; ${sibling.versionAdvice}` : "";
    throw new InputError(`there is no ${kind} in ${JSON.stringify(apiVersion)}; it is served in ${served}${advice}`);
  }

  /** All that kubectl could mean by a text: `Pod`, `pods`, `po`, `deployments.apps`, `deployments.v1.apps`. */
  matching(text: string): KindDefinition[] {
    const [name = "", ...rest] = text.toLowerCase().split(".");
    const suffix = rest.join(".");
    return this.definitions.filter(
      (definition) =>
        answersTo(definition, name) &&
        ["", definition.group, `${definition.version}.${definition.group}`].includes(suffix),
    );
  }

  /** The one kind that a text means. */
  named(text: string): KindDefinition {
    const matches = this.matching(text);
    const [first] = matches;
    if (!first) {
      const spellings = [
        ...this.#kindNames(),
        ...this.definitions.flatMap((known) => [...namesOf(known), known.resource]),
      ];
      throw new InputError(this.whyAbsent(text) ?? unknownName("kind", text, new Set(spellings)));
    }
    // Events are served by two groups, but are one set of objects.
    const distinct = new Set(matches.map((match) => (match.storedAs?.kind ?? match).resource));
    if (distinct.size === 1) return first;
    const candidates = new Set(matches.map(({ plural, group }) => qualified(plural, group)));
    throw new InputError(`the kind ${JSON.stringify(text)} is ambiguous; write one of ${[...candidates].join(", ")}`);
  }

  #kindNames(): string[] {
    return this.definitions.map(({ kind }) => kind);
  }
}
