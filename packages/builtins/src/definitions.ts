import { type KindDefinition, statusPart } from "@orrery/apiserver";
import { defineKind, equal, pathSegment, valueAt, without } from "@orrery/model";
import { selfReviewBehaviour, tokenReviewBehaviour } from "./kinds/authentication.ts";
import { accessReviewBehaviour, rulesReviewBehaviour } from "./kinds/authorization.ts";
import { autoscalerBehaviour, firstAutoscalerConversion } from "./kinds/autoscaler.ts";
import type { Behaviour } from "./kinds/behaviour.ts";
import { bindingBehaviour } from "./kinds/binding.ts";
import { signingRequestBehaviour } from "./kinds/certificates.ts";
import { configMapBehaviour, secretBehaviour } from "./kinds/config.ts";
import { cronJobBehaviour } from "./kinds/cron-job.ts";
import { daemonSetBehaviour } from "./kinds/daemon-set.ts";
import { deploymentBehaviour } from "./kinds/deployment.ts";
import { disruptionBudgetBehaviour } from "./kinds/disruption-budget.ts";
import { endpointsBehaviour, endpointSliceBehaviour } from "./kinds/endpoints.ts";
import { eventBehaviour, newEventBehaviour, newEventConversion } from "./kinds/event.ts";
import { ingressBehaviour, ingressClassBehaviour } from "./kinds/ingress.ts";
import { jobBehaviour } from "./kinds/job.ts";
import { namespaceBehaviour } from "./kinds/namespace.ts";
import { networkPolicyBehaviour } from "./kinds/network-policy.ts";
import { nodeBehaviour } from "./kinds/node.ts";
import { podBehaviour } from "./kinds/pod.ts";
import { priorityClassBehaviour } from "./kinds/priority-class.ts";
import { limitRangeBehaviour, quotaBehaviour } from "./kinds/quotas.ts";
import { roleBehaviour, roleBindingBehaviour } from "./kinds/rbac.ts";
import { withRepeats } from "./kinds/repeats.ts";
import { replicaSetBehaviour, replicationControllerBehaviour } from "./kinds/replicas.ts";
import { serviceBehaviour } from "./kinds/service.ts";
import {
  leaseBehaviour,
  podTemplateBehaviour,
  revisionBehaviour,
  runtimeClassBehaviour,
  serviceAccountBehaviour,
} from "./kinds/small-kinds.ts";
import { statefulSetBehaviour } from "./kinds/stateful-set.ts";
import { claimBehaviour, storageClassBehaviour, volumeBehaviour } from "./kinds/storage.ts";
import { structSchema } from "./schemas.ts";
import { type ResourceRow, typeTable } from "./type-table.ts";
import { specChanged, validateFinalizerNames } from "./validation/basics.ts";

/** Makes some text fields of the spec selectable. */
function specFields(...names: string[]): Behaviour["selectableFields"] {
  const text = (value: unknown) => (typeof value === "string" ? value : "");
  return ({ spec }) => Object.fromEntries(names.map((name) => [`spec.${name}`, text(valueAt(spec, [name]))]));
}

const WITH_GENERATION: Behaviour = { raisesGeneration: specChanged };
const STORAGE_PLUMBING: Behaviour = { updateNeedsResourceVersion: true, returnsDeleted: true };
const ADMISSION_CONFIGURATION: Behaviour = {
  updateNeedsResourceVersion: true,
  allowsAnyFinalizer: true,
  raisesGeneration: (object, old) => !equal(without({ ...object }, "metadata"), without({ ...old }, "metadata")),
};

/** A kind that is not listed is stored with its schema's checks and defaults alone. */
const BEHAVIOURS: Readonly<Record<string, Behaviour>> = {
  "core.v1.Binding": bindingBehaviour,
  "core.v1.ConfigMap": configMapBehaviour,
  "core.v1.Endpoints": endpointsBehaviour,
  "core.v1.Event": eventBehaviour,
  "core.v1.LimitRange": limitRangeBehaviour,
  "core.v1.Namespace": namespaceBehaviour,
  "core.v1.Node": nodeBehaviour,
  "core.v1.PersistentVolume": volumeBehaviour,
  "core.v1.PersistentVolumeClaim": claimBehaviour,
  "core.v1.Pod": podBehaviour,
  "core.v1.PodTemplate": podTemplateBehaviour,
  "core.v1.ReplicationController": replicationControllerBehaviour,
  "core.v1.ResourceQuota": quotaBehaviour,
  "core.v1.Secret": secretBehaviour,
  "core.v1.Service": serviceBehaviour,
  "core.v1.ServiceAccount": serviceAccountBehaviour,
  "admissionregistration.v1.MutatingWebhookConfiguration": ADMISSION_CONFIGURATION,
  "admissionregistration.v1.ValidatingAdmissionPolicy": ADMISSION_CONFIGURATION,
  "admissionregistration.v1.ValidatingAdmissionPolicyBinding": ADMISSION_CONFIGURATION,
  "admissionregistration.v1.ValidatingWebhookConfiguration": ADMISSION_CONFIGURATION,
  "apps.v1.ControllerRevision": revisionBehaviour,
  "apps.v1.DaemonSet": daemonSetBehaviour,
  "apps.v1.Deployment": deploymentBehaviour,
  "apps.v1.ReplicaSet": replicaSetBehaviour,
  "apps.v1.StatefulSet": statefulSetBehaviour,
  "authentication.v1.SelfSubjectReview": selfReviewBehaviour,
  "authentication.v1.TokenReview": tokenReviewBehaviour,
  "authorization.v1.LocalSubjectAccessReview": accessReviewBehaviour,
  "authorization.v1.SelfSubjectAccessReview": accessReviewBehaviour,
  "authorization.v1.SelfSubjectRulesReview": rulesReviewBehaviour,
  "authorization.v1.SubjectAccessReview": accessReviewBehaviour,
  "autoscaling.v2.HorizontalPodAutoscaler": autoscalerBehaviour,
  "batch.v1.CronJob": cronJobBehaviour,
  "batch.v1.Job": jobBehaviour,
  "certificates.v1.CertificateSigningRequest": signingRequestBehaviour,
  "coordination.v1.Lease": leaseBehaviour,
  "discovery.v1.EndpointSlice": endpointSliceBehaviour,
  "events.v1.Event": newEventBehaviour,
  "flowcontrol.v1.FlowSchema": WITH_GENERATION,
  "flowcontrol.v1.PriorityLevelConfiguration": WITH_GENERATION,
  "networking.v1.IPAddress": { nameSyntax: pathSegment },
  "networking.v1.Ingress": ingressBehaviour,
  "networking.v1.IngressClass": ingressClassBehaviour,
  "networking.v1.NetworkPolicy": networkPolicyBehaviour,
  "node.v1.RuntimeClass": runtimeClassBehaviour,
  "policy.v1.PodDisruptionBudget": disruptionBudgetBehaviour,
  "rbac.v1.ClusterRole": roleBehaviour,
  "rbac.v1.ClusterRoleBinding": roleBindingBehaviour,
  "rbac.v1.Role": roleBehaviour,
  "rbac.v1.RoleBinding": roleBindingBehaviour,
  "resource.v1.DeviceClass": { ...WITH_GENERATION, returnsDeleted: true },
  "resource.v1.ResourceClaim": { returnsDeleted: true },
  "resource.v1.ResourceClaimTemplate": { returnsDeleted: true },
  "resource.v1.ResourceSlice": {
    ...WITH_GENERATION,
    returnsDeleted: true,
    selectableFields: specFields("nodeName", "driver"),
  },
  "scheduling.v1.PriorityClass": priorityClassBehaviour,
  "storage.v1.CSIDriver": STORAGE_PLUMBING,
  "storage.v1.CSINode": STORAGE_PLUMBING,
  "storage.v1.CSIStorageCapacity": { updateNeedsResourceVersion: true },
  "storage.v1.StorageClass": storageClassBehaviour,
  "storage.v1.VolumeAttachment": STORAGE_PLUMBING,
  "storage.v1.VolumeAttributesClass": { returnsDeleted: true },
};

/** Versions that are converted to and from another. */
const CONVERSIONS = new Map([
  ["events.v1.Event", { to: "core.v1.Event", ...newEventConversion }],
  [
    "autoscaling.v1.HorizontalPodAutoscaler",
    { to: "autoscaling.v2.HorizontalPodAutoscaler", ...firstAutoscalerConversion },
  ],
]);

function define(row: ResourceRow): KindDefinition {
  const { singular, shortNames, categories, verbs, struct } = row;
  const behaviour = BEHAVIOURS[struct] ?? {};
  return {
    ...defineKind(row),
    singular,
    shortNames,
    categories,
    verbs,
    schema: () => structSchema(struct),
    answer: behaviour.answer,
    subresources: { ...(row.subresources.includes("status") && { status: statusPart() }), ...behaviour.subresources },
    rules: withRepeats(row.kind, {
      validateFinalizers: (finalizers) =>
        behaviour.allowsAnyFinalizer ? [] : validateFinalizerNames("metadata.finalizers", finalizers),
      ...behaviour,
    }),
  };
}

const byStruct = new Map(typeTable.resources.map((row) => [row.struct, define(row)]));

/** Every generally available kind of Kubernetes 1.34. */
export const builtinKinds: readonly KindDefinition[] = [...byStruct].map(([struct, definition]) => {
  const conversion = CONVERSIONS.get(struct);
  const kind = conversion && byStruct.get(conversion.to);
  return conversion && kind ? { ...definition, storedAs: { ...conversion, kind } } : definition;
});
