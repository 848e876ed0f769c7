// Groups under k8s.io and kubernetes.io belong to the Kubernetes project, and a definition in one must say who allowed it.
import { type Condition, type FieldErrors, invalid, required } from "@orrery/model";
import type { CustomResourceDefinition } from "../definition.ts";

const ANNOTATION = "api-approved.kubernetes.io";
const SEE = "see https://github.com/kubernetes/enhancements/pull/1111";
const MISSING = `protected groups must have approval annotation "${ANNOTATION}", ${SEE}`;
const INVALID = `protected groups must have approval annotation "${ANNOTATION}" with either a URL or a reason starting with "unapproved", ${SEE}`;

const isProtected = ({ spec }: CustomResourceDefinition): boolean => /(^|\.)(k8s|kubernetes)\.io$/.test(spec.group);

function approvalOf({ metadata }: CustomResourceDefinition) {
  const text = metadata.annotations?.[ANNOTATION];
  if (!text) return { reason: "MissingAnnotation", message: MISSING, text };
  if (text.startsWith("unapproved"))
    return { reason: "UnapprovedAnnotation", message: `not approved: "${text}"`, text };
  return /^[a-z][a-z\d+.-]*:\/\/[^\s/]+(\/|$)/i.test(text)
    ? { reason: "ApprovedAnnotation", message: `approved in ${text}`, text }
    : { reason: "InvalidAnnotation", message: INVALID, text };
}

export function* validateApproval(definition: CustomResourceDefinition, old?: CustomResourceDefinition): FieldErrors {
  const { reason, message, text } = approvalOf(definition);
  if (!isProtected(definition) || (old && approvalOf(old).reason === reason)) return;
  const path = `metadata.annotations[${ANNOTATION}]`;
  if (message === MISSING) yield required(path, message);
  if (message === INVALID) yield invalid(path, text, message);
}

export function approvalConditions(definition: CustomResourceDefinition): Condition[] {
  if (!isProtected(definition)) return [];
  const { reason, message } = approvalOf(definition);
  const status = reason === "ApprovedAnnotation" ? "True" : "False";
  return [{ type: "KubernetesAPIApprovalPolicyConformant", status, reason, message }];
}
