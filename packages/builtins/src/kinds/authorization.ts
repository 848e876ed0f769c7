// Nothing is ever forbidden, as on a server with `--authorization-mode AlwaysAllow`.
import { validateLabelSelector } from "@orrery/apiserver";
import {
  ApiError,
  equal,
  type FieldErrors,
  invalid,
  type KubeObject,
  required,
  type Requirement,
  without,
} from "@orrery/model";
import { goForm } from "../validation/go-form.ts";
import type { Behaviour } from "./behaviour.ts";

interface SelectorAttributes {
  readonly rawSelector?: string;
  readonly requirements?: readonly Requirement[];
}

interface AccessReview extends KubeObject {
  readonly spec: {
    readonly resourceAttributes?: {
      readonly namespace?: string;
      readonly fieldSelector?: SelectorAttributes;
      readonly labelSelector?: SelectorAttributes;
    };
    readonly nonResourceAttributes?: object;
    readonly user?: string;
    readonly groups?: readonly string[];
  };
}

function* validateSelectors({ spec: { resourceAttributes = {} } }: AccessReview): FieldErrors {
  for (const name of ["fieldSelector", "labelSelector"] as const) {
    if (!resourceAttributes[name]) continue;
    const [{ rawSelector, requirements }, at] = [resourceAttributes[name], `spec.resourceAttributes.${name}`];
    if (rawSelector && requirements)
      yield invalid(`${at}.rawSelector`, rawSelector, "may not specified at the same time as requirements");
    if (!rawSelector && !requirements)
      yield required(`${at}.requirements`, `when ${at} is specified, requirements or rawSelector is required`);
    if (name === "fieldSelector") continue;
    for (const fault of validateLabelSelector({ matchExpressions: requirements }, at)) {
      yield { ...fault, field: fault.field.replace("matchExpressions", "requirements") };
    }
  }
}

function* validateAccessReview(review: AccessReview): FieldErrors {
  const { kind, metadata, spec } = review;
  const { resourceAttributes: resource, nonResourceAttributes: nonResource } = spec;
  const isLocal = kind === "LocalSubjectAccessReview";
  const badNonResource = (why: string) =>
    invalid("spec.nonResourceAttributes", goForm(nonResource, "authorization.v1.NonResourceAttributes"), why);

  if (resource && nonResource) yield badNonResource("cannot be specified in combination with resourceAttributes");
  if (!resource && !nonResource) {
    yield invalid(
      "spec.resourceAttributes",
      null,
      "exactly one of nonResourceAttributes or resourceAttributes must be specified",
    );
  }
  if (kind !== "SelfSubjectAccessReview" && !spec.user && !spec.groups) {
    yield invalid("spec.user", "", "at least one of user or group must be specified");
  }
  yield* validateSelectors(review);
  if (!equal(without({ ...metadata }, "namespace", "managedFields"), {})) {
    yield invalid("metadata", metadata, isLocal ? "must be empty except for namespace" : "must be empty");
  }
  if (isLocal && resource && resource.namespace !== metadata.namespace) {
    yield invalid("spec.resourceAttributes.namespace", resource.namespace ?? "", "must match metadata.namespace");
  }
  if (isLocal && nonResource) yield badNonResource("disallowed on this kind of request");
}

export const accessReviewBehaviour: Behaviour<AccessReview> = {
  answer(review) {
    const faults = [...validateAccessReview(review)];
    // Upstream reads the kind after decoding has cleared it.
    if (faults.length > 0) throw ApiError.invalid({ group: "authorization.k8s.io", kind: "" }, "", faults);
    return { ...review, status: { allowed: true } };
  },
};

export const rulesReviewBehaviour: Behaviour<KubeObject & { readonly spec: { readonly namespace?: string } }> = {
  answer({ apiVersion, kind, spec }) {
    if (!spec.namespace) throw ApiError.badRequest("no namespace on request");
    const status = {
      resourceRules: [{ verbs: ["*"], apiGroups: ["*"], resources: ["*"] }],
      nonResourceRules: [{ verbs: ["*"], nonResourceURLs: ["*"] }],
      incomplete: false,
    };
    return { kind, apiVersion, metadata: {}, spec: {}, status };
  },
};
