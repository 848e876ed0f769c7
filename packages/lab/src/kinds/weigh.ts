import { dns1035Label, dnsSubdomain, InputError, qualified } from "@orrery/model";
import type { NameSite } from "@orrery/naming";
import { type BadInput, sifted } from "@orrery/scenario";
import { createWorld } from "@orrery/world";
import { type Clash, clashesOf, type Completion, completionOf } from "./clashes.ts";
import { costsOf, type KindCost } from "./costs.ts";
import { guessedPluralOf, pluralOf } from "./plural.ts";
import { definedRivals, type Rival, servedRivals } from "./rivals.ts";

export interface WeighedKind {
  readonly kind: string;
  readonly valid: true;
  readonly plural: string;
  /** Present if client-go, without discovery, guesses another plural. */
  readonly guessedPlural?: string;
  readonly path: string;
  readonly clashes: readonly Clash[];
  readonly completion: Completion;
  readonly costs: readonly KindCost[];
}

export interface InvalidKind {
  readonly kind: string;
  readonly valid: false;
  readonly fault: string;
}

export interface KindReport {
  readonly group: string;
  readonly candidates: readonly (WeighedKind | InvalidKind)[];
  /** The definitions that could not be read. */
  readonly errors: readonly BadInput[];
}

function weigh(kind: string, group: string, rivals: readonly Rival[], sites: readonly NameSite[]) {
  const [singular, plural, listKind] = [kind.toLowerCase(), pluralOf(kind), `${kind}List`];
  const resource = qualified(plural, group);
  const [fault] = [
    ...dns1035Label(singular).map((cause) => `in lower case, ${cause}`),
    ...dns1035Label(listKind.toLowerCase()).map((cause) => `its list kind, ${listKind}, ${cause}`),
    ...dnsSubdomain(resource).map((cause) => `the name of its definition, ${resource}, ${cause}`),
  ];
  if (fault) return { kind, valid: false, fault } satisfies InvalidKind;
  const guessed = guessedPluralOf(kind);
  return {
    kind,
    valid: true,
    plural,
    guessedPlural: guessed === plural ? undefined : guessed,
    path: `/apis/${group}/v1/namespaces/NAMESPACE/${plural}`,
    clashes: clashesOf({ group, kind, listKind, plural, singular }, rivals),
    completion: completionOf(resource, rivals),
    costs: costsOf(group, kind, sites),
  } satisfies WeighedKind;
}

/** Weighs each candidate alone, against all that a hub serves and the definitions in `paths`. */
export function weighKinds(kinds: readonly string[], group: string, paths: readonly string[] = []): KindReport {
  const [fault] = dnsSubdomain(group);
  if (fault) throw new InputError(`${JSON.stringify(group)} is not an API group: ${fault}`);
  const world = createWorld({ clusters: { hub: { hub: true } } });
  try {
    const { catalog } = world.cluster().api;
    const defined = definedRivals(paths, catalog);
    if (paths.length > 0 && defined.length === 0)
      throw new InputError(`there is no CustomResourceDefinition in ${paths.join(", ")}`);
    const { read, errors } = sifted(defined);
    const all = [...servedRivals(catalog), ...read];
    const rivals = [...new Map(all.map((rival) => [rival.resource, rival])).values()];
    return {
      group,
      candidates: [...new Set(kinds)].map((kind) => weigh(kind, group, rivals, world.registry.sites)),
      errors,
    };
  } finally {
    world.close();
  }
}
