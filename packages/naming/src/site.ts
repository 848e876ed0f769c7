import {
  dnsLabel,
  dnsSubdomain,
  type JsonRecord,
  type Kind,
  MAX_LABEL_LENGTH,
  MAX_SUBDOMAIN_LENGTH,
  type Syntax,
} from "@orrery/model";

/** A whole name, or a prefix to which the API server adds five random characters. */
export type Name = { readonly name: string } | { readonly generateName: string };

export interface NameLimit {
  readonly maxLength: number;
  readonly syntax: Syntax;
}

export const DNS_LABEL: NameLimit = { maxLength: MAX_LABEL_LENGTH, syntax: dnsLabel };
export const DNS_SUBDOMAIN: NameLimit = { maxLength: MAX_SUBDOMAIN_LENGTH, syntax: dnsSubdomain };

export interface NameScheme<Inputs = JsonRecord> {
  readonly id: string;
  /** A pure function. `collisionCount` is how often the source has found its name taken. */
  name(inputs: Inputs, collisionCount: number): Name;
}

/** A place where a controller makes up a name. */
export interface NameSite<Inputs = JsonRecord> {
  readonly id: string;
  /** What it names, in a few words. */
  readonly description: string;
  /** What a scheme gets, each in a few words. */
  readonly inputs: Readonly<Record<string, string>>;
  /** Has every input, the optional ones too, since it tells an expression their types. */
  readonly example: Inputs;
  /** Its controller finds a taken name out, and asks again with the next collision count. */
  readonly triesAgain?: boolean;
  /** What is being named. */
  readonly kind: Kind;
  /** What is being named if the source has no namespace, where that is another kind. */
  readonly clusterScopedKind?: Kind;
  /** Where the name lives, if not in the namespace of its source. Such an object cannot have the source as its owner. */
  namespaceOf?(inputs: Inputs): string;
  /** Which part of its source the name is for, in words, where two parts of one source could want the same name. */
  partOf?(inputs: Inputs): string;
  readonly limit: NameLimit;
  /** The first is the default: `upstream`, which names as the real controller does. */
  readonly schemes: readonly [NameScheme<Inputs>, ...NameScheme<Inputs>[]];
}
