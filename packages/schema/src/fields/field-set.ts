// A set of fields is kept in the very form in which managedFields shows it, FieldsV1, so that tracking a write
// encodes nothing and an entry shares its unchanged parts with the entry before it.
import { compareText, isRecord, own, type Schema, fieldOf, schemaOfKey } from "@orrery/model";
import { canonicalStep, compareSteps, type Step } from "./step.ts";

/** A field and what lies below it. The field is itself a member if it has nothing below it, or has the key `.`. */
export interface FieldTree {
  readonly [step: Step]: FieldTree;
}

/** The empty set is `undefined`. */
export type FieldSet = FieldTree | undefined;

export interface Branch {
  readonly step: Step;
  readonly below: FieldSet;
}

const SELF = ".";

/** The set of just the field at hand. */
export const LEAF: FieldTree = Object.freeze({});

const isMember = (set: FieldSet): boolean => set === LEAF || (set !== undefined && (SELF in set || !hasKeys(set)));

function hasKeys(tree: FieldTree): boolean {
  for (const _ in tree) return true;
  return false;
}

const stepsOf = (set: FieldSet): Step[] => (set ? Object.keys(set).filter((step) => step !== SELF) : []);

export function fieldSet(hasSelf: boolean, branches: readonly Branch[]): FieldSet {
  const filled = branches.filter(({ below }) => below !== undefined);
  if (filled.length === 0) return hasSelf ? LEAF : undefined;
  if (filled.length > 1) filled.sort((a, b) => compareText(a.step, b.step));
  const tree: Record<Step, FieldSet> = hasSelf ? { [SELF]: LEAF } : {};
  for (const { step, below } of filled) tree[step] = below;
  return Object.freeze(tree) as FieldTree;
}

/** The set of the fields that dotted paths name: `spec.replicas`. */
export const fieldsAt = (...paths: string[]): FieldSet =>
  paths
    .map((path) =>
      path.split(".").reduceRight<FieldSet>((below, name) => fieldSet(false, [{ step: `f:${name}`, below }]), LEAF),
    )
    .reduce(union, undefined);

/** `set` with each branch changed. It is the same set if no branch does change. */
function mapped(set: FieldTree, hasSelf: boolean, change: (below: FieldSet, step: Step) => FieldSet): FieldSet {
  const branches: Branch[] = [];
  let isSame = hasSelf === isMember(set);
  for (const step in set) {
    if (step === SELF) continue;
    const below = change(set[step], step);
    isSame &&= below === set[step];
    branches.push({ step, below });
  }
  return isSame ? set : fieldSet(hasSelf, branches);
}

export function union(a: FieldSet, b: FieldSet): FieldSet {
  if (!a || !b || a === b) return a ?? b;
  const steps = [...stepsOf(a), ...stepsOf(b).filter((step) => !(step in a))];
  return fieldSet(
    isMember(a) || isMember(b),
    steps.map((step) => ({ step, below: union(a[step], b[step]) })),
  );
}

export function intersection(a: FieldSet, b: FieldSet): FieldSet {
  return a && b && mapped(a, isMember(a) && isMember(b), (below, step) => intersection(below, b[step]));
}

export function difference(a: FieldSet, b: FieldSet): FieldSet {
  if (!a || !b) return a;
  return a === b ? undefined : mapped(a, isMember(a) && !isMember(b), (below, step) => difference(below, b[step]));
}

/** What `a` has that is neither a member of `b` nor below one. */
export function outside(a: FieldSet, b: FieldSet): FieldSet {
  if (!a || !b) return a;
  return isMember(b) ? undefined : mapped(a, isMember(a), (below, step) => outside(below, b[step]));
}

export const holds = (set: FieldSet, step: Step): boolean => isMember(set?.[step]);

/** Makes a member of every struct field on the way to a member: who owns a part of a struct keeps the struct alive. */
export function withEnclosingFields(set: FieldSet, schema: Schema | undefined, isField = false): FieldSet {
  if (!set) return undefined;
  return mapped(set, isField || isMember(set), (below, step) => {
    if (schema?.type === "list") return withEnclosingFields(below, schema.items);
    const name = step.slice(2);
    return withEnclosingFields(below, schemaOfKey(schema, name), fieldOf(schema, name) !== undefined);
  });
}

/** The way to each member, in upstream's order: those of one level before any that lie deeper. */
export function membersOf(set: FieldSet): Step[][] {
  const steps = stepsOf(set).sort(compareSteps);
  return [
    ...steps.filter((step) => holds(set, step)).map((step) => [step]),
    ...steps.flatMap((step) => membersOf(set?.[step]).map((rest) => [step, ...rest])),
  ];
}

function parsed(value: unknown, isRoot: boolean): FieldSet {
  if (value === null) return isRoot ? undefined : LEAF;
  if (!isRecord(value)) throw new SyntaxError("FieldsV1 holds nothing but objects");
  const branches = new Map<Step, FieldSet>();
  for (const [written, below] of Object.entries(value)) {
    const step = written === SELF ? undefined : canonicalStep(written);
    if (step !== undefined) branches.set(step, union(branches.get(step), parsed(below, false)));
  }
  return fieldSet(
    !isRoot && (branches.size === 0 || own(value, SELF) !== undefined),
    Array.from(branches, ([step, below]) => ({ step, below })),
  );
}

/** Reads the FieldsV1 that a client sent. Throws a SyntaxError if it is none. */
export const parseFieldSet = (value: unknown): FieldSet => parsed(value ?? null, true);
