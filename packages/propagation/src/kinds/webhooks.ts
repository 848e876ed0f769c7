import { type Admission, type AdmissionRequest, warnOfGaps } from "@orrery/apiserver";
import { ApiError, type FieldErrors, type Kind, type KubeObject, without, withMetadata } from "@orrery/model";
import { Cluster } from "../api/cluster.ts";
import { BINDINGS, type Marked, POLICIES, WORK_FINALIZER, WORK_ID } from "../api/marks.ts";
import { ClusterOverridePolicy, OverridePolicy, type PropagationPolicy } from "../api/policy.ts";
import { Work } from "../api/work.ts";
import { withClusterDefaults, withPolicyDefaults } from "./defaults.ts";
import { withPermanentId } from "./permanent-id.ts";
import { BINDING_GAPS, CLUSTER_GAPS, POLICY_GAPS } from "./not-simulated.ts";
import { overrideFaults } from "./override-rules.ts";
import { policyFaults } from "./policy-rules.ts";

type Webhook<T extends KubeObject = KubeObject> = Omit<Admission<T>, "operations">;

function deny({ kind }: Kind, why: string | FieldErrors): void {
  const faults = typeof why === "string" ? why : [...why];
  if (faults.length > 0) throw ApiError.deniedByWebhook(`${kind.toLowerCase()}.karmada.io`, faults, 403, "Forbidden");
}

const ofPolicy = (marks: Marked<PropagationPolicy>): Webhook<PropagationPolicy> => ({
  kind: marks.kind,
  mutate(request) {
    // A policy that was saved from a hub and applied under another name must not share the claims of the first.
    const labels = without(request.object.metadata.labels, marks.idLabel);
    const object = request.old ? request.object : withMetadata(request.object, { labels });
    return withPolicyDefaults(withPermanentId({ ...request, object }, marks));
  },
  validate(request) {
    const { kind, object, old = object } = request;
    if (object.spec.schedulerName !== old.spec.schedulerName) deny(kind, "the schedulerName should not be updated");
    if (object.metadata.labels?.[marks.idLabel] !== old.metadata.labels?.[marks.idLabel]) {
      deny(kind, `label ${marks.idLabel} is immutable, it can only be set by the system during creation`);
    }
    deny(kind, policyFaults(object));
    warnOfGaps(POLICY_GAPS, request);
  },
});

const ofOverride = (kind: Kind<OverridePolicy>): Webhook<OverridePolicy> => ({
  kind,
  mutate: ({ object }) => withPolicyDefaults(object),
  validate: ({ object }) => deny(kind, overrideFaults(object)),
});

const ofBinding = (marks: Marked<KubeObject>): Webhook => ({
  kind: marks.kind,
  mutate: (request) => withPermanentId(request, marks),
  validate: (request) => warnOfGaps(BINDING_GAPS, request),
});

const webhooks: readonly Webhook[] = [
  ...Object.values(POLICIES).map(ofPolicy),
  ...[OverridePolicy, ClusterOverridePolicy].map(ofOverride),
  ...Object.values(BINDINGS).map(ofBinding),
  { kind: Work, mutate: (request) => withPermanentId(request, { idLabel: WORK_ID, finalizer: WORK_FINALIZER }) },
  {
    kind: Cluster,
    mutate: ({ object, cluster }) => withClusterDefaults(object, cluster.now()),
    validate: (request) => warnOfGaps(CLUSTER_GAPS, request),
  },
];

const byResource = new Map(webhooks.map((webhook) => [webhook.kind?.resource, webhook]));

export const mutate = (request: AdmissionRequest): KubeObject =>
  byResource.get(request.kind.resource)?.mutate?.(request) ?? request.object;

export const validate = (request: AdmissionRequest): void => byResource.get(request.kind.resource)?.validate?.(request);
