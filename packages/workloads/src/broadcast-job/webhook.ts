import { validateTemplate } from "@orrery/builtins";
import { ApiError, type FieldErrors, invalid } from "@orrery/model";
import { defaultedPodTemplate, fieldsAt, kruiseNameFaults } from "../kruise/webhook.ts";
import { BroadcastJob, type BroadcastJobSpec, NAME_LABEL, UID_LABEL } from "./kind.ts";

const [MUTATING, VALIDATING] = ["mbroadcastjob.kb.io", "vbroadcastjob.kb.io"];
const UNLIMITED = 2 ** 31 - 1;

export function withDefaults(job: BroadcastJob): BroadcastJob {
  const given = fieldsAt(MUTATING, "spec", job.spec);
  const policy = (name: string, fallback: string) => {
    const fields = fieldsAt(MUTATING, `spec.${name}`, given[name]);
    return { ...fields, type: fields.type || fallback };
  };
  const spec = {
    ...given,
    template: defaultedPodTemplate(MUTATING, given.template),
    parallelism: given.parallelism ?? UNLIMITED,
    completionPolicy: policy("completionPolicy", "Always"),
    failurePolicy: policy("failurePolicy", "FailFast"),
  };
  return { ...job, spec: spec as BroadcastJobSpec };
}

function* faultsOf({ metadata, spec: { completionPolicy, template } }: BroadcastJob): FieldErrors {
  yield* kruiseNameFaults(BroadcastJob, metadata.name);
  for (const field of ["ttlSecondsAfterFinished", "activeDeadlineSeconds"] as const) {
    const seconds = completionPolicy[field];
    if (completionPolicy.type === "Never" && seconds !== undefined)
      yield invalid(
        `spec.completionPolicy.${field}`,
        seconds,
        `${field} can just work with Always CompletionPolicyType`,
      );
  }
  const { restartPolicy } = template.spec;
  if (restartPolicy !== "Never" && restartPolicy !== "OnFailure")
    yield invalid(
      "spec.template.spec.restartPolicy",
      restartPolicy,
      "pod restartPolicy can only be Never or OnFailure",
    );
  const { labels } = template.metadata;
  if (labels?.[NAME_LABEL] || labels?.[UID_LABEL]) {
    const why = `"${NAME_LABEL}" and "${UID_LABEL}" are not allowed to preset in pod labels`;
    yield invalid("spec.template.metadata.labels", labels, why);
  }
  yield* validateTemplate(template, "spec.template");
}

export function validate(job: BroadcastJob): void {
  const faults = [...faultsOf(job)];
  // Upstream answers 500 for this kind, though the fault is the client's.
  if (faults.length > 0) throw ApiError.deniedByWebhook(VALIDATING, faults, 500);
}
