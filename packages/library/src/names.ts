import { InputError, type Kind } from "@orrery/model";
import * as naming from "@orrery/naming";

/** A whole name, or a prefix to which the API server adds five random characters. */
type Name = { readonly name: string } | { readonly generateName: string };

type AnyInputs = Readonly<Record<string, unknown>>;

export interface NameScheme<Inputs = AnyInputs> {
  readonly id: string;
  /** A pure function. `collisionCount` is how often the source has found its name taken. */
  name(inputs: Inputs, collisionCount: number): Name;
}

/** A name that a site gave. */
export interface Naming {
  readonly metadata: Name;
}

/** A place where a controller makes up a name. */
export interface NameSite<Inputs = AnyInputs> {
  readonly id: string;
  readonly example: Inputs;
}

interface Declared<Inputs> {
  readonly id: string;
  /** What it names, in a few words. */
  readonly description: string;
  readonly kind: Kind;
  /** All that a scheme gets. It tells a `{cel: ...}` scheme their types. */
  readonly example: Inputs;
  /** What a name must be. By default a subdomain, of up to 253 characters; a label has up to 63, and no dots. */
  readonly limit?: "label" | "subdomain";
  /** The first is the default. */
  readonly schemes: readonly NameScheme<NoInfer<Inputs>>[];
}

/** Names that come from a site are checked for collisions and length, and a scenario can choose their scheme. */
export function defineSite<Inputs extends AnyInputs>(declared: Declared<Inputs>): NameSite<Inputs> {
  const [first, ...others] = declared.schemes;
  if (!first) throw new InputError(`the site ${declared.id} needs a scheme`);
  const examples = Object.entries(declared.example).map(([key, value]) => [key, `such as ${JSON.stringify(value)}`]);
  const site: naming.NameSite<Inputs> = {
    ...declared,
    inputs: Object.fromEntries(examples),
    limit: declared.limit === "label" ? naming.DNS_LABEL : naming.DNS_SUBDOMAIN,
    schemes: [first, ...others],
  };
  return site;
}
