import { ApiError, InputError, type Kind, qualified, unknownName } from "@orrery/model";
import type { KindDefinition } from "./definition.ts";

const namesOf = ({ kind, singular, plural, shortNames }: KindDefinition): string[] => [
  kind,
  singular,
  plural,
  ...shortNames,
];

/** The kinds that a cluster serves. Of a kind's versions, the preferred one comes first. */
export class Catalog {
  readonly #byResource = new Map<string, KindDefinition[]>();

  constructor(readonly definitions: readonly KindDefinition[]) {
    for (const definition of definitions) {
      this.#byResource.set(definition.resource, [...this.versionsOf(definition.resource), definition]);
    }
  }

  versionsOf(resource: string): readonly KindDefinition[] {
    return this.#byResource.get(resource) ?? [];
  }

  definition({ resource, version }: Pick<Kind, "resource" | "version">): KindDefinition {
    const definition = this.versionsOf(resource).find((candidate) => candidate.version === version);
    if (!definition) throw ApiError.noSuchResource();
    return definition;
  }

  /** The stored version of the kind that an owner reference names. */
  stored(group: string, kind: string): KindDefinition | undefined {
    const found = this.definitions.find((candidate) => candidate.kind === kind && candidate.group === group);
    return found?.storedAs?.kind ?? found;
  }

  /** The kind of a manifest. */
  ofManifest(apiVersion: string, kind: string): KindDefinition {
    const versions = this.definitions.filter((candidate) => candidate.kind === kind);
    const exact = versions.find((candidate) => candidate.apiVersion === apiVersion);
    if (exact) return exact;
    if (versions.length === 0) throw new InputError(unknownName("kind", kind, this.#kindNames()));
    const served = versions.map((version) => version.apiVersion).join(" and ");
    throw new InputError(`there is no ${kind} in ${JSON.stringify(apiVersion)}; it is served in ${served}`);
  }

  /** Finds a kind by whatever kubectl takes: `Pod`, `pods`, `po`, `deployments.apps`, `deployments.v1.apps`. */
  named(text: string): KindDefinition {
    const [name = "", ...rest] = text.toLowerCase().split(".");
    const suffix = rest.join(".");
    const matches = this.definitions.filter(
      (definition) =>
        namesOf(definition).some((candidate) => candidate.toLowerCase() === name) &&
        ["", definition.group, `${definition.version}.${definition.group}`].includes(suffix),
    );
    const [first] = matches;
    if (!first) {
      const spellings = [
        ...this.#kindNames(),
        ...this.definitions.flatMap((known) => [...namesOf(known), known.resource]),
      ];
      throw new InputError(unknownName("kind", text, new Set(spellings)));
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
