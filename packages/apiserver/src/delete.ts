import {
  ApiError,
  equal,
  type FieldErrors,
  invalid,
  isDeleting,
  type Kind,
  type KubeObject,
  SECOND,
  type TemplateMeta,
  timestamp,
  unsupported,
  withMetadata,
} from "@orrery/model";
import { normalize } from "@orrery/schema";
import type { KindRules } from "./definition.ts";
import type { WriteRequest } from "./write-request.ts";
import { persist } from "./storage.ts";
import { admissionRequest, type Write } from "./write-context.ts";

export const ORPHAN_FINALIZER = "orphan";
export const FOREGROUND_FINALIZER = "foregroundDeletion";

const POLICIES = ["Foreground", "Background", "Orphan"];

export interface DeleteOptions {
  /** `Background`, `Foreground` or `Orphan`. */
  readonly propagationPolicy?: string;
  /** The older way to say `Orphan` or `Background`. */
  readonly orphanDependents?: boolean;
  readonly gracePeriodSeconds?: number;
  readonly preconditions?: { readonly uid?: string; readonly resourceVersion?: string };
}

export interface Deletion<T extends KubeObject = KubeObject> {
  readonly object: T;
  /** False while a finalizer or a grace period keeps the object. */
  readonly isGone: boolean;
}

/** Whether a deleted object has nothing left to wait for. */
export function isFinalized(object: KubeObject, rules: KindRules): boolean {
  const { finalizers, deletionGracePeriodSeconds } = object.metadata;
  return isDeleting(object) && !finalizers?.length && !deletionGracePeriodSeconds && !rules.isHeld?.(object);
}

export function* deleteOptionFaults({ propagationPolicy: policy, orphanDependents }: DeleteOptions): FieldErrors {
  if (policy === undefined) return;
  if (orphanDependents !== undefined) {
    yield invalid("propagationPolicy", policy, "orphanDependents and deletionPropagation cannot be both set");
  }
  if (!POLICIES.includes(policy)) yield unsupported("propagationPolicy", policy, [...POLICIES, "nil"]);
}

export function checkPreconditions(
  { group, kind, plural, rules }: Kind & { readonly rules?: KindRules },
  { metadata }: KubeObject,
  { preconditions = {} }: DeleteOptions,
): void {
  const checks = [
    ["UID", preconditions.uid, metadata.uid, "deleted and then recreated"],
    ["ResourceVersion", preconditions.resourceVersion, metadata.resourceVersion, "modified"],
  ];
  for (const [field, wanted, actual, guess] of checks) {
    if (wanted === undefined || wanted === actual) continue;
    if (rules?.terminate) {
      // Upstream deletes such a kind by code of its own, which has other words.
      const failure = `${field} in precondition: ${wanted}, ${field} in object meta: ${actual}`;
      throw ApiError.conflict({ group, plural }, metadata.name, `Precondition failed: ${failure}`);
    }
    const mismatch = `the ${field} in the precondition (${wanted}) does not match the ${field} in record (${actual})`;
    const subject = { group, plural: kind };
    throw ApiError.conflict(subject, metadata.name, `${mismatch}. The object might have been ${guess}`);
  }
}

/** The garbage collector learns the policy from a finalizer. One that is there already stands for the default. */
function finalizersFor({ metadata }: KubeObject, options: DeleteOptions, rules: KindRules): readonly string[] {
  const { finalizers = [] } = metadata;
  const { orphanDependents } = options;
  const policy =
    orphanDependents === undefined ? options.propagationPolicy : orphanDependents ? "Orphan" : "Background";
  const isPolicy = (name: string) => name === ORPHAN_FINALIZER || name === FOREGROUND_FINALIZER;
  const byDefault = finalizers.find(isPolicy) ?? (rules.orphansByDefault ? ORPHAN_FINALIZER : undefined);
  const asked = policy ? { Orphan: ORPHAN_FINALIZER, Foreground: FOREGROUND_FINALIZER }[policy] : byDefault;
  const wanted = rules.ignoresPropagation ? undefined : asked;
  const kept = finalizers.filter((name) => !isPolicy(name) || name === wanted);
  return wanted && !kept.includes(wanted) ? [...kept, wanted] : kept;
}

function firstMark({ metadata: { generation } }: KubeObject, now: number, seconds: number): TemplateMeta {
  return {
    deletionTimestamp: timestamp(now + seconds * SECOND),
    deletionGracePeriodSeconds: seconds,
    generation: generation && generation + 1,
  };
}

/** The object as the delete leaves it in the store, or undefined if the delete does not concern the store at all. */
function marked(
  { backend, definition: { rules } }: Write,
  old: KubeObject,
  options: DeleteOptions,
): KubeObject | undefined {
  const now = backend.cluster.now();
  const { deletionTimestamp, deletionGracePeriodSeconds: running } = old.metadata;
  const requested = (options.gracePeriodSeconds ?? 0) < 0 ? 1 : options.gracePeriodSeconds;
  const finalizers = finalizersFor(old, options, rules);

  if (deletionTimestamp && running) {
    // A grace period can be shortened, and never lengthened.
    if (requested === undefined || requested >= running) return old;
    const end = Math.max(now, Date.parse(deletionTimestamp) + (requested - running) * SECOND);
    return withMetadata(old, { finalizers, deletionTimestamp: timestamp(end), deletionGracePeriodSeconds: requested });
  }
  if (deletionTimestamp && rules.isHeld?.(old)) return old;
  if (deletionTimestamp)
    return finalizers.length > 0 ? withMetadata(old, { finalizers, deletionGracePeriodSeconds: 0 }) : undefined;
  if (rules.terminate)
    return rules.terminate(withMetadata(old, { finalizers, deletionTimestamp: timestamp(now) }), old);
  if (!rules.gracePeriod && finalizers.length === 0) return undefined;
  return withMetadata(old, { finalizers, ...firstMark(old, now, rules.gracePeriod?.(old, requested) ?? 0) });
}

export function checkDeleteOptions(options: DeleteOptions): void {
  const faults = [...deleteOptionFaults(options)];
  if (faults.length > 0) throw ApiError.invalid({ group: "meta.k8s.io", kind: "DeleteOptions" }, "", faults);
}

export function warnOfOrphans({ orphanWarning }: KindRules, options: DeleteOptions, { warn }: WriteRequest): void {
  if (orphanWarning && (options.propagationPolicy ?? options.orphanDependents) === undefined) warn?.(orphanWarning);
}

export function remove(write: Write, old: KubeObject, options: DeleteOptions): Deletion {
  const { backend, definition, request } = write;
  backend.admission.validate(admissionRequest(write, "delete", old));
  checkPreconditions(definition, old, options);

  const ending = marked(write, old, options);
  let object = ending ? normalize(ending, definition.schema(), old) : old;
  // A kind with content to clear outlives its first delete, even if nothing holds it.
  const isGone = !ending || (!definition.rules.terminate && isFinalized(object, definition.rules));
  if (request.dryRun) return { object, isGone };
  if (!equal(object, old)) object = persist(write, "update", object);
  if (isGone) object = persist(write, "delete", object);
  return { object, isGone };
}
