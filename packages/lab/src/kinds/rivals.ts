// The kinds among which a new one has to find its place.
import type { Catalog } from "@orrery/apiserver";
import { CustomResourceDefinition } from "@orrery/crd";
import { qualified } from "@orrery/model";
import { findManifests, type Manifest, SourceError } from "@orrery/scenario";
import { decode, DecodeError } from "@orrery/schema";

export interface Rival {
  /** The plural with its group, as kubectl completes it. */
  readonly resource: string;
  readonly group: string;
  readonly kind: string;
  readonly listKind: string;
  readonly plural: string;
  readonly singular: string;
  readonly shortNames: readonly string[];
  /** `kubectl get` does not offer a kind that cannot be read, such as TokenReview. */
  readonly isCompleted: boolean;
  /** Where the user defines it. */
  readonly place?: { readonly file: string; readonly line: number };
}

export const servedRivals = ({ definitions }: Catalog): Rival[] =>
  definitions.map(({ resource, group, kind, plural, singular, shortNames, verbs }) => {
    const names = { kind, listKind: `${kind}List`, plural, singular, shortNames };
    return { resource, group, ...names, isCompleted: verbs.includes("get") };
  });

/** Only the names count, so a definition that the API server would refuse for its schema is still a rival. */
function rivalIn({ body, source }: Manifest, catalog: Catalog): Rival | SourceError {
  try {
    const { value } = decode(body, catalog.definition(CustomResourceDefinition).schema());
    const { group, names } = (value as Partial<CustomResourceDefinition>).spec ?? {};
    if (!group || !names?.kind || !names.plural)
      return new SourceError(source, "a definition needs spec.group, spec.names.kind and spec.names.plural");
    const { kind, plural, listKind = `${kind}List`, singular = kind.toLowerCase(), shortNames = [] } = names;
    const [resource, place] = [qualified(plural, group), { file: source.file, line: source.line }];
    return { resource, group, kind, listKind, plural, singular, shortNames, isCompleted: true, place };
  } catch (error) {
    if (error instanceof DecodeError) return new SourceError(source.at(...error.path), error.message);
    throw error;
  }
}

export const definedRivals = (paths: readonly string[], catalog: Catalog): (Rival | SourceError)[] =>
  findManifests(CustomResourceDefinition.kind, paths).map((found) =>
    found instanceof SourceError ? found : rivalIn(found, catalog),
  );
