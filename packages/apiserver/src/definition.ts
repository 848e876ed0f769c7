import type { Address, Draft, FieldErrors, JsonRecord, Kind, KubeObject, Schema, Syntax } from "@orrery/model";
import type { ClusterContext } from "./cluster-context.ts";
import type { Column } from "./column.ts";
import type { DeleteOptions } from "./delete.ts";
import type { WriteRequest } from "./write-request.ts";

export interface ValidationContext extends ClusterContext {
  readonly warn?: WriteRequest["warn"];
}

/** What sets a kind apart on the write path. `old` is the stored object, and undefined on a create. */
export interface KindRules<T extends KubeObject = KubeObject> {
  /** By default a DNS subdomain. */
  readonly nameSyntax?: Syntax;
  /** What the kind asks of finalizers beyond their syntax. */
  validateFinalizers?(finalizers: readonly string[]): FieldErrors;
  /** Adds what the client is taken to have written, and so comes to own, although it is `prepare` that sets it. */
  implied?(object: T): T;
  /** Sets the fields that the server decides. */
  prepare?(object: T, old: T | undefined, context: ClusterContext): T;
  validate?(object: T, old: T | undefined, context: ValidationContext): FieldErrors;
  /** The warning that every HTTP request for the kind gets, a read too. */
  readonly deprecation?: string;
  warnings?(object: T, old: T | undefined): Iterable<string>;
  /** Whether an update raises `metadata.generation`. A kind without this has no generation. */
  raisesGeneration?(object: T, old: T): boolean;
  /** The fields that a field selector may name, beside name and namespace. */
  selectableFields?(object: T): Readonly<Record<string, string>>;
  /** The refusal of any other field, for a kind that words it in its own way. */
  unselectable?(field: string): string;

  /** A create keeps the status that it was sent. */
  readonly createsWithStatus?: boolean;
  /** An update of an object that does not exist creates it. */
  readonly createsOnUpdate?: boolean;
  readonly updateNeedsResourceVersion?: boolean;
  /** Upstream's own update rules for the kind check its metadata once more, and so report such faults again. */
  readonly rechecksMetadata?: boolean;

  /** The seconds that a deleted object is given to end. A kind without this has no graceful deletion. */
  gracePeriod?(object: T, requested: number | undefined): number;
  /** Marks an object as ending when it is first deleted, for a kind that has content to clear. */
  terminate?(object: T, old: T): T;
  /** Whether something other than `metadata.finalizers` keeps a deleted object in place. */
  isHeld?(object: T): boolean;
  readonly orphansByDefault?: boolean;
  /** The garbage collector does not watch the kind, so a delete leaves it no finalizer to remove. */
  readonly ignoresPropagation?: boolean;
  /** The warning for a delete that names no propagation policy. */
  readonly orphanWarning?: string;
  /** A delete is answered with the object, not with a Status. */
  readonly returnsDeleted?: boolean;
}

/**
 * What a kind that is made from a schema has in place of Go types. A request is judged wholly in the version that it
 * names, and only then converted.
 */
export interface CustomVersion {
  readonly listKind: string;
  readonly storageVersion: string;
  /** A version that is not served is known to the API server alone. */
  readonly isServed: boolean;
  /** The schema as its author wrote it. */
  published(): JsonRecord;
  /** A stored object, of whatever version and age, in this version and by the present schemas. */
  read(stored: KubeObject): KubeObject;
  /** The object in the storage version: its argument, if that is this one. */
  write(object: KubeObject): KubeObject;
}

/** A kind that a request may carry. */
export interface BodyDefinition<T extends KubeObject = KubeObject> extends Kind<T> {
  /** A function, so that a schema is built only when its kind is used. */
  schema(): Schema;
  readonly rules: KindRules<T>;
  /** An earlier `apiVersion` with the same fields, which a body may still name. */
  readonly olderApiVersion?: string;
  /** The columns that follow Name in a table, for a kind that brings its own. */
  readonly columns?: () => readonly Column<T>[];
  readonly custom?: CustomVersion;
}

/** A subresource that takes the whole object and changes only a part of it, as `status` does. */
export interface Part<T extends KubeObject = KubeObject> {
  readonly type: "part";
  /** By default get, patch and update. */
  readonly verbs?: readonly string[];
  /** The dotted paths of what a write to it cannot come to own. By default, the status. */
  readonly ignores?: readonly string[];
  /** The part lies in the spec, so that a change to it raises the generation. */
  readonly changesSpec?: boolean;
  prepare(object: T, old: T, context: ClusterContext): T;
  validate?(object: T, old: T, context: ValidationContext): FieldErrors;
}

/** A stored object seen as another kind: a Deployment as a Scale, or any object in another version. */
export interface View<T extends KubeObject = KubeObject, Shown extends KubeObject = KubeObject> {
  readonly type: "view";
  readonly body: BodyDefinition<Shown>;
  /** For a Scale: the dotted path of the stored field that it stands for, and whose owners it shares. */
  readonly replicasPath?: string;
  show(stored: T): Shown;
  /** What a write starts from, if not from what is shown. */
  open?(stored: T): Shown;
  store(shown: Shown, old: T | undefined): T;
}

export interface ActionContext extends ClusterContext {
  /** Stores an object, the one acted on or another, without the checks of an update. */
  overwrite<T extends KubeObject>(kind: Kind<T>, object: T): void;
  delete(options: DeleteOptions): void;
}

/** A subresource to which one posts a request about the object, as `binding` is. */
export interface Action<T extends KubeObject = KubeObject, Body extends KubeObject = KubeObject> {
  readonly type: "action";
  readonly body: BodyDefinition<Body>;
  /** Judges the body before the object is looked for. Returns the request, which the body may amend. */
  accept(body: Body, address: Address, request: WriteRequest): WriteRequest;
  run(object: T, body: Body, context: ActionContext): void;
}

export type Subresource<T extends KubeObject = KubeObject> = Part<T> | View<T> | Action<T>;

export interface AnswerContext extends ClusterContext {
  readonly request: WriteRequest;
  /** Passes the body on to an action of the object that it names. */
  forward(kind: Kind, subresource: string): void;
}

/** One version of a kind that a cluster serves. */
export interface KindDefinition<T extends KubeObject = KubeObject> extends BodyDefinition<T> {
  readonly singular: string;
  readonly shortNames: readonly string[];
  readonly categories: readonly string[];
  readonly verbs: readonly string[];
  readonly subresources: Readonly<Record<string, Subresource<T>>>;
  /** What to tell someone who asks for a version that is not served. */
  readonly versionAdvice?: string;
  /** For a kind that is never stored, such as a review: the answer to a create. */
  answer?(body: T, context: AnswerContext): Draft<KubeObject>;
  /** For a version that is converted: the one that is stored, and the way there and back. */
  readonly storedAs?: Pick<View<KubeObject, T>, "show" | "store"> & { readonly kind: KindDefinition };
}

/** The kind whose resource the store and its log have for this one: itself, unless it is converted. */
export const storedKindOf = (definition: KindDefinition): KindDefinition => definition.storedAs?.kind ?? definition;
