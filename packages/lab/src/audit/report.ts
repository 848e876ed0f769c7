import type { NameProblem } from "@orrery/naming";
import type { BadInput } from "@orrery/scenario";

/** A manifest, and where it is written. */
export interface Origin {
  readonly object: string;
  readonly file: string;
  readonly line: number;
}

export interface Finding extends Pick<NameProblem, "problem" | "site" | "name" | "message"> {
  readonly sources: readonly Origin[];
  readonly clusters: readonly string[];
  readonly wayOut: string;
}

export interface DerivedName {
  readonly kind: string;
  /** A `?` stands for a character that the API server draws. */
  readonly name: string;
  /** Only if it is not that of its source. */
  readonly namespace?: string;
  readonly site: string;
  readonly cluster: string;
  /** How many characters it is short of its limit. Negative if it is too long. */
  readonly spare: number;
  /** How many more names of the site it stands for. None of them is longer. */
  readonly folded: number;
  readonly names: readonly DerivedName[];
}

export interface AuditReport {
  /** How many objects were audited. */
  readonly objects: number;
  readonly assumptions: readonly string[];
  /** The manifests that lead to names. */
  readonly tree: readonly (Origin & { readonly names: readonly DerivedName[] })[];
  readonly findings: readonly Finding[];
  readonly errors: readonly BadInput[];
}
