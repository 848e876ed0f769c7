import type { Admission, AdmissionRequest } from "@orrery/apiserver";
import { type KubeObject, without, withMetadata } from "@orrery/model";
import { BINDINGS, POLICIES, WORK_FINALIZER, WORK_ID } from "../api/marks.ts";
import { ClusterOverridePolicy, OverridePolicy } from "../api/policy.ts";
import { Work } from "../api/work.ts";
import { withPolicyDefaults } from "./defaults.ts";
import { withIdentity } from "./identity.ts";

type Webhook = Omit<Admission, "operations">;

const webhooks: readonly Webhook[] = [
  ...Object.values(POLICIES).map((marks): Webhook => ({
    kind: marks.kind,
    mutate(request) {
      // A policy that was saved from a hub and applied under another name must not share the claims of the first.
      const labels = without(request.object.metadata.labels, marks.idLabel);
      const object = request.old ? request.object : withMetadata(request.object, { labels });
      return withPolicyDefaults(withIdentity({ ...request, object }, marks));
    },
  })),
  ...[OverridePolicy, ClusterOverridePolicy].map((kind): Webhook => ({
    kind,
    mutate: ({ object }) => withPolicyDefaults(object),
  })),
  ...Object.values(BINDINGS).map((marks): Webhook => ({
    kind: marks.kind,
    mutate: (request) => withIdentity(request, marks),
  })),
  { kind: Work, mutate: (request) => withIdentity(request, { idLabel: WORK_ID, finalizer: WORK_FINALIZER }) },
];

const byResource = new Map(webhooks.map((webhook) => [webhook.kind?.resource, webhook]));

export const mutate = (request: AdmissionRequest): KubeObject =>
  byResource.get(request.kind.resource)?.mutate?.(request) ?? request.object;

export const validate = (request: AdmissionRequest): void => byResource.get(request.kind.resource)?.validate?.(request);
