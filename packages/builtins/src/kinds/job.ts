import { validateLabelSelector } from "@orrery/apiserver";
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
import type { CronJob, Job, JobSpec, PodFailurePolicyRule, PodTemplateSpec } from "../generated/types.ts";
import { immutable, itemsAt, present, specChanged } from "../validation/basics.ts";
import { validateTemplate } from "../validation/pod-spec.ts";
import type { Behaviour } from "./behaviour.ts";
import { templateWarnings, validateTemplateLabels } from "./pod-owners.ts";

export const JOB_NAME_LABEL = "batch.kubernetes.io/job-name";
const CONTROLLER_UID_LABEL = "batch.kubernetes.io/controller-uid";
const MAX_INDEXED_PARALLELISM = 100_000;
const ACTIONS = ["Count", "FailIndex", "FailJob", "Ignore"];

function generatedLabels({ metadata: { name, uid } }: Job): Record<string, string> {
  return { "job-name": name, [JOB_NAME_LABEL]: name, "controller-uid": uid, [CONTROLLER_UID_LABEL]: uid };
}

/** A Job selects its pods by its own uid, so that no other Job's pods can be mistaken for them. */
function withGeneratedSelector(job: Job): Job {
  const { selector, template } = job.spec;
  const labels = { ...generatedLabels(job), ...template.metadata.labels };
  // Upstream's defaulting makes the Job share the template's map of labels, so what is added there shows here too.
  const sharesLabels = equal(job.metadata.labels, template.metadata.labels);
  return {
    ...(sharesLabels ? withMetadata(job, { labels }) : job),
    spec: {
      ...job.spec,
      selector: { ...selector, matchLabels: { [CONTROLLER_UID_LABEL]: job.metadata.uid, ...selector?.matchLabels } },
      template: { ...template, metadata: { ...template.metadata, labels } },
    },
  };
}

function* validateGeneratedSelector(job: Job): FieldErrors {
  const { selector, template } = job.spec;
  const { labels } = template.metadata;
  const generated = generatedLabels(job);
  for (const key of ["controller-uid", "job-name", CONTROLLER_UID_LABEL, JOB_NAME_LABEL]) {
    if (labels?.[key] !== generated[key])
      yield invalid(`spec.template.metadata.labels[${key}]`, labels, `must be '${generated[key]}'`);
  }
  if (!selects(selector, generated)) yield invalid("spec.selector", selector, "`selector` not auto-generated");
}

function* validateFailureRule(rule: PodFailurePolicyRule, path: string, spec: JobSpec): FieldErrors {
  const { action, onExitCodes, onPodConditions } = rule;
  if (action === "")
    yield required(`${path}.action`, `valid values: [${ACTIONS.map((each) => `"${each}"`).join(" ")}]`);
  else if (action === "FailIndex" && spec.backoffLimitPerIndex === undefined) {
    yield invalid(`${path}.action`, action, "requires the backoffLimitPerIndex to be set");
  } else yield* oneOf(`${path}.action`, action, ACTIONS);
  if (onExitCodes) {
    const { operator, values } = onExitCodes;
    yield* oneOf(`${path}.onExitCodes.operator`, operator, ["In", "NotIn"]);
    if (!values) yield invalid(`${path}.onExitCodes.values`, values, "at least one value is required");
    for (const [code, at] of itemsAt(`${path}.onExitCodes.values`, values)) {
      if (code === 0 && operator === "In") yield invalid(at, code, "must not be 0 for the In operator");
    }
    if (values?.some((code, index) => code < (values[index - 1] ?? code))) {
      yield invalid(`${path}.onExitCodes.values`, values, "must be ordered");
    }
  }
  if (onExitCodes && onPodConditions)
    yield invalid(path, {}, "specifying both OnExitCodes and OnPodConditions is not supported");
  if (!onExitCodes && !onPodConditions)
    yield invalid(path, {}, "specifying one of OnExitCodes and OnPodConditions is required");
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
    return;
  }
  for (const field of ["backoffLimitPerIndex", "maxFailedIndexes", "successPolicy"] as const) {
    if (spec[field] !== undefined) yield invalid(`${path}.${field}`, spec[field], "requires indexed completion mode");
  }
}

function* validateJobSpec(spec: JobSpec, path: string): FieldErrors {
  const { podFailurePolicy, template } = spec;
  const counts = [
    "parallelism",
    "completions",
    "activeDeadlineSeconds",
    "backoffLimit",
    "ttlSecondsAfterFinished",
  ] as const;
  for (const field of [...counts, "backoffLimitPerIndex", "maxFailedIndexes"] as const)
    yield* nonNegative(`${path}.${field}`, spec[field]);
  yield* validateCompletionMode(spec, path);
  for (const [rule, at] of itemsAt(`${path}.podFailurePolicy.rules`, podFailurePolicy?.rules))
    yield* validateFailureRule(rule, at, spec);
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
  else if (spec.completions !== old.spec.completions && spec.completions !== spec.parallelism) {
    yield invalid("spec.completions", spec.completions, "can only be modified in tandem with spec.parallelism");
  }
  yield* immutable("spec.selector", spec.selector, old.spec.selector);
  const maySteer = old.spec.suspend && !old.status.startTime;
  if (!maySteer || !equal(withoutSteering(spec.template), withoutSteering(old.spec.template))) {
    yield* immutable("spec.template", spec.template, old.spec.template);
  }
  for (const field of [
    "completionMode",
    "podFailurePolicy",
    "backoffLimitPerIndex",
    "managedBy",
    "successPolicy",
  ] as const) {
    yield* immutable(`spec.${field}`, spec[field], old.spec[field]);
  }
}

export const jobBehaviour: Behaviour<Job> = {
  raisesGeneration: specChanged,
  orphansByDefault: true,
  orphanWarning:
    "child pods are preserved by default when jobs are deleted; set propagationPolicy=Background to remove them or set propagationPolicy=Orphan to suppress this warning",
  unselectable: (field) => `field label ${JSON.stringify(field)} not supported for Job`,
  warnings: templateWarnings,
  selectableFields: ({ status }) => ({ "status.successful": String(status.succeeded ?? 0) }),

  prepare: (job, old) => (old || job.spec.manualSelector ? job : withGeneratedSelector(job)),

  *validate(job, old) {
    const { metadata, spec } = job;
    if (!old && !spec.manualSelector) yield* validateGeneratedSelector(job);
    yield* validateJobSpec(spec, "spec");
    yield* present("spec.selector", spec.selector);
    yield* validateLabelSelector(spec.selector, "spec.selector");
    yield* validateTemplateLabels(spec.selector, spec.template);
    if (old) yield* validateJobChange(job, old);
    const lastHostname = `${metadata.name}-${(spec.completions ?? 0) - 1}`;
    if (!old && spec.completionMode === "Indexed" && spec.completions && dnsLabel(lastHostname).length > 0) {
      yield invalid(
        "metadata.name",
        metadata.name,
        `will not able to create pod with invalid DNS label: ${lastHostname}`,
      );
    }
  },
};

const MAX_CRON_JOB_NAME = 52;

export const cronJobBehaviour: Behaviour<CronJob> = {
  raisesGeneration: specChanged,

  *validate({ metadata, spec }, old) {
    yield* present("spec.schedule", spec.schedule);
    yield* nonNegative("spec.startingDeadlineSeconds", spec.startingDeadlineSeconds);
    yield* oneOf("spec.concurrencyPolicy", spec.concurrencyPolicy, ["Allow", "Forbid", "Replace"]);
    yield* validateJobSpec(spec.jobTemplate.spec, "spec.jobTemplate.spec");
    yield* nonNegative("spec.successfulJobsHistoryLimit", spec.successfulJobsHistoryLimit);
    yield* nonNegative("spec.failedJobsHistoryLimit", spec.failedJobsHistoryLimit);
    // The controller appends 11 characters, and a Job's name must fit in a label.
    if (!old && metadata.name?.length > MAX_CRON_JOB_NAME) {
      yield invalid("metadata.name", metadata.name, `must be no more than ${MAX_CRON_JOB_NAME} characters`);
    }
  },
};
