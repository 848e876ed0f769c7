import { statusPart } from "@orrery/apiserver";
import {
  dnsLabel,
  equal,
  type FieldErrors,
  invalid,
  nonNegative,
  oneOf,
  required,
  selects,
  withMetadata,
} from "@orrery/model";
import type { Job, JobSpec, PodTemplateSpec } from "../generated/types.ts";
import { immutable, itemsAt, present, specChanged, validateDomainPath } from "../validation/basics.ts";
import { goForm } from "../validation/go-form.ts";
import { validateTemplate } from "../validation/pod-spec.ts";
import type { Behaviour } from "./behaviour.ts";
import { validateFailureRule, validateSuccessPolicy } from "./job-policies.ts";
import { validateJobStatus } from "./job-status.ts";
import { templateWarnings, validateSelection } from "./pod-owners.ts";

const JOB_NAME_LABEL = "batch.kubernetes.io/job-name";
const CONTROLLER_UID_LABEL = "batch.kubernetes.io/controller-uid";
const NEEDS_INDEXES = "requires indexed completion mode";
const MAX_INDEXED_PARALLELISM = 100_000;

function generatedLabels({ metadata: { name = "", uid } }: Job): Record<string, string> {
  return { "job-name": name, [JOB_NAME_LABEL]: name, "controller-uid": uid, [CONTROLLER_UID_LABEL]: uid };
}

/** A Job selects its pods by its own uid, so that no other Job's pods can be mistaken for them. */
function withGeneratedSelector(job: Job): Job {
  const { selector, template } = job.spec;
  const labels = { ...generatedLabels(job), ...template.metadata.labels };
  return {
    ...job,
    spec: {
      ...job.spec,
      selector: { ...selector, matchLabels: { [CONTROLLER_UID_LABEL]: job.metadata.uid, ...selector?.matchLabels } },
      template: { ...template, metadata: { ...template.metadata, labels } },
    },
  };
}

const labelled = (job: Job): Job =>
  job.metadata.labels ? job : withMetadata(job, { labels: job.spec.template.metadata.labels });

function prepareJob(job: Job, old: Job | undefined): Job {
  if (old || job.spec.manualSelector) return labelled(job);
  // Upstream gives an unlabelled Job the template's very map, so the generated labels show in both. To generate a
  // name, it first copies the Job, which parts the two.
  const sharesLabels = !job.metadata.generateName || !job.spec.template.metadata.labels;
  return sharesLabels ? labelled(withGeneratedSelector(job)) : withGeneratedSelector(labelled(job));
}

function* validateGeneratedSelector(job: Job): FieldErrors {
  const { selector, template } = job.spec;
  const { labels } = template.metadata;
  const generated = generatedLabels(job);
  for (const key of ["controller-uid", "job-name", CONTROLLER_UID_LABEL, JOB_NAME_LABEL]) {
    const [at, why] = [`spec.template.metadata.labels[${key}]`, `must be '${generated[key]}'`];
    if (labels?.[key] === undefined) yield required(at, why);
    else if (labels[key] !== generated[key]) yield invalid(at, labels, why);
  }
  if (!selects(selector, generated)) yield invalid("spec.selector", selector, "`selector` not auto-generated");
}

function* validateCompletionMode(spec: JobSpec, path: string): FieldErrors {
  const { completionMode, completions, parallelism, backoffLimitPerIndex, maxFailedIndexes } = spec;
  if (maxFailedIndexes !== undefined && backoffLimitPerIndex === undefined) {
    yield required(`${path}.backoffLimitPerIndex`, "when maxFailedIndexes is specified");
  }
  yield* oneOf(`${path}.completionMode`, completionMode, ["NonIndexed", "Indexed"]);
  if (completionMode === "Indexed") {
    if (completions === undefined) yield required(`${path}.completions`, "when completion mode is Indexed");
    if (parallelism > MAX_INDEXED_PARALLELISM) {
      const why = `must be less than or equal to ${MAX_INDEXED_PARALLELISM} when completion mode is Indexed`;
      yield invalid(`${path}.parallelism`, parallelism, why);
    }
    const atMost = (limit: number | undefined, name: string) =>
      limit !== undefined && maxFailedIndexes !== undefined && maxFailedIndexes > limit
        ? [invalid(`${path}.maxFailedIndexes`, maxFailedIndexes, `must be less than or equal to ${name}`)]
        : [];
    yield* atMost(completions, "completions");
    yield* atMost(MAX_INDEXED_PARALLELISM, String(MAX_INDEXED_PARALLELISM));
  } else if (completionMode === undefined || completionMode === "NonIndexed") {
    for (const field of ["backoffLimitPerIndex", "maxFailedIndexes"] as const) {
      if (spec[field] !== undefined) yield invalid(`${path}.${field}`, spec[field], NEEDS_INDEXES);
    }
  }
}

export function* validateJobSpec(spec: JobSpec, path: string): FieldErrors {
  const { podFailurePolicy, successPolicy, template } = spec;
  const counts = [
    "parallelism",
    "completions",
    "activeDeadlineSeconds",
    "backoffLimit",
    "ttlSecondsAfterFinished",
  ] as const;
  for (const field of [...counts, "backoffLimitPerIndex", "maxFailedIndexes"] as const)
    yield* nonNegative(`${path}.${field}`, spec[field]);
  if (spec.managedBy !== undefined) yield* validateDomainPath(`${path}.managedBy`, spec.managedBy);
  yield* validateCompletionMode(spec, path);
  for (const [rule, at] of itemsAt(`${path}.podFailurePolicy.rules`, podFailurePolicy?.rules))
    yield* validateFailureRule(rule, at, spec);
  if (successPolicy) {
    yield* spec.completionMode === "Indexed"
      ? validateSuccessPolicy(successPolicy, `${path}.successPolicy`, spec.completions ?? Infinity)
      : [invalid(`${path}.successPolicy`, goForm(successPolicy, "batch.v1.SuccessPolicy"), NEEDS_INDEXES)];
  }
  yield* oneOf(
    `${path}.podReplacementPolicy`,
    spec.podReplacementPolicy,
    podFailurePolicy ? ["Failed"] : ["Failed", "TerminatingOrFailed"],
  );
  yield* validateTemplate(template, `${path}.template`);

  const { restartPolicy } = template.spec;
  const at = `${path}.template.spec.restartPolicy`;
  if (restartPolicy === "Always") yield required(at, 'valid values: "OnFailure", "Never"');
  else if (restartPolicy === "OnFailure" && podFailurePolicy) {
    yield invalid(at, restartPolicy, 'only "Never" is supported when podFailurePolicy is specified');
  } else yield* oneOf(at, restartPolicy, ["OnFailure", "Never"]);
}

/** A Job that has never started may still be steered to other nodes. */
function withoutSteering({ metadata, spec }: PodTemplateSpec): PodTemplateSpec {
  const { nodeSelector: _selector, tolerations: _tolerations, schedulingGates: _gates, ...rest } = spec;
  return {
    metadata: { ...metadata, labels: undefined, annotations: undefined },
    spec: { ...rest, affinity: { ...spec.affinity, nodeAffinity: undefined } },
  };
}

function* validateJobChange({ spec }: Job, old: Job): FieldErrors {
  if (spec.completionMode !== "Indexed") yield* immutable("spec.completions", spec.completions, old.spec.completions);
  else if (![undefined, old.spec.completions, spec.parallelism].includes(spec.completions)) {
    yield invalid("spec.completions", spec.completions, "can only be modified in tandem with spec.parallelism");
  }
  yield* immutable("spec.selector", spec.selector, old.spec.selector);
  const maySteer = old.spec.suspend && !old.status.startTime;
  if (!maySteer || !equal(withoutSteering(spec.template), withoutSteering(old.spec.template))) {
    yield* immutable("spec.template", spec.template, old.spec.template);
  }
  yield* immutable("spec.completionMode", spec.completionMode, old.spec.completionMode);
  yield* immutable(
    "spec.podFailurePolicy",
    spec.podFailurePolicy,
    old.spec.podFailurePolicy,
    "*batch.v1.PodFailurePolicy",
  );
  yield* immutable("spec.backoffLimitPerIndex", spec.backoffLimitPerIndex, old.spec.backoffLimitPerIndex);
  yield* immutable("spec.managedBy", spec.managedBy, old.spec.managedBy);
  yield* immutable("spec.successPolicy", spec.successPolicy, old.spec.successPolicy, "*batch.v1.SuccessPolicy");
}

const jobStatus = statusPart(validateJobStatus);

export const jobBehaviour: Behaviour<Job> = {
  subresources: {
    status: { ...jobStatus, prepare: (job, old, cluster) => jobStatus.prepare(labelled(job), old, cluster) },
  },
  raisesGeneration: specChanged,
  orphansByDefault: true,
  orphanWarning:
    "child pods are preserved by default when jobs are deleted; set propagationPolicy=Background to remove them or set propagationPolicy=Orphan to suppress this warning",
  unselectable: (field) => `field label ${JSON.stringify(field)} not supported for Job`,
  warnings: templateWarnings,
  selectableFields: ({ status }) => ({ "status.successful": String(status.succeeded ?? 0) }),

  implied: labelled,
  prepare: prepareJob,

  *validate(job, old) {
    const { metadata, spec } = job;
    if (spec === old?.spec && metadata.uid === old.metadata.uid) return;
    if (spec.selector && !spec.manualSelector) yield* validateGeneratedSelector(job);
    yield* validateJobSpec(spec, "spec");
    yield* present("spec.selector", spec.selector);
    yield* validateSelection(spec.selector, spec.template);
    if (old) yield* validateJobChange(job, old);
    const lastHostname = `${metadata.name ?? ""}-${(spec.completions ?? 0) - 1}`;
    if (!old && spec.completionMode === "Indexed" && spec.completions && dnsLabel(lastHostname).length > 0) {
      yield invalid(
        "metadata.name",
        metadata.name ?? "",
        `will not able to create pod with invalid DNS label: ${lastHostname}`,
      );
    }
  },
};
