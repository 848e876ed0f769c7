// OpenAPI publishes only a handful of Kubernetes' defaults. The rest stand here, by the struct that they belong to.
import type { JsonRecord } from "@orrery/model";

const FILE_MODE = 0o644;
export const RBAC_GROUP = "rbac.authorization.k8s.io";

const CONTAINER = { terminationMessagePath: "/dev/termination-log", terminationMessagePolicy: "File" };
const WEBHOOK = {
  failurePolicy: "Fail",
  matchPolicy: "Equivalent",
  namespaceSelector: {},
  objectSelector: {},
  timeoutSeconds: 10,
};

export const fieldDefaults: Readonly<Record<string, JsonRecord>> = {
  "core.v1.PodSpec": {
    restartPolicy: "Always",
    terminationGracePeriodSeconds: 30,
    dnsPolicy: "ClusterFirst",
    securityContext: {},
    schedulerName: "default-scheduler",
  },
  "core.v1.Container": CONTAINER,
  "core.v1.EphemeralContainerCommon": CONTAINER,
  "core.v1.Probe": { timeoutSeconds: 1, periodSeconds: 10, successThreshold: 1, failureThreshold: 3 },
  "core.v1.HTTPGetAction": { path: "/", scheme: "HTTP" },
  "core.v1.GRPCAction": { service: "" },
  "core.v1.ObjectFieldSelector": { apiVersion: "v1" },
  "core.v1.FileKeySelector": { optional: false },
  "core.v1.ConfigMapVolumeSource": { defaultMode: FILE_MODE },
  "core.v1.SecretVolumeSource": { defaultMode: FILE_MODE },
  "core.v1.DownwardAPIVolumeSource": { defaultMode: FILE_MODE },
  "core.v1.ProjectedVolumeSource": { defaultMode: FILE_MODE },
  "core.v1.ServiceAccountTokenProjection": { expirationSeconds: 3600 },
  "core.v1.HostPathVolumeSource": { type: "" },
  "core.v1.AzureDiskVolumeSource": { readOnly: false },
  "core.v1.ServiceSpec": { type: "ClusterIP", sessionAffinity: "None" },
  "core.v1.EndpointPort": { protocol: "TCP" },
  "core.v1.Secret": { type: "Opaque" },
  "core.v1.NamespaceStatus": { phase: "Active" },
  "core.v1.PersistentVolumeClaimSpec": { volumeMode: "Filesystem" },
  "core.v1.PersistentVolumeClaimStatus": { phase: "Pending" },
  "core.v1.PersistentVolumeSpec": { persistentVolumeReclaimPolicy: "Retain", volumeMode: "Filesystem" },
  "core.v1.PersistentVolumeStatus": { phase: "Pending" },
  "apps.v1.ReplicaSetSpec": { replicas: 1 },
  "apps.v1.DeploymentSpec": { replicas: 1, revisionHistoryLimit: 10, progressDeadlineSeconds: 600 },
  "apps.v1.DeploymentStrategy": { type: "RollingUpdate" },
  "apps.v1.RollingUpdateDeployment": { maxUnavailable: "25%", maxSurge: "25%" },
  "apps.v1.DaemonSetSpec": { revisionHistoryLimit: 10 },
  "apps.v1.DaemonSetUpdateStrategy": { type: "RollingUpdate" },
  "apps.v1.RollingUpdateDaemonSet": { maxUnavailable: 1, maxSurge: 0 },
  "apps.v1.StatefulSetSpec": {
    replicas: 1,
    podManagementPolicy: "OrderedReady",
    revisionHistoryLimit: 10,
    persistentVolumeClaimRetentionPolicy: {},
  },
  "apps.v1.RollingUpdateStatefulSetStrategy": { partition: 0 },
  "apps.v1.StatefulSetPersistentVolumeClaimRetentionPolicy": { whenDeleted: "Retain", whenScaled: "Retain" },
  "batch.v1.PodFailurePolicyOnPodConditionsPattern": { status: "True" },
  "batch.v1.CronJobSpec": {
    concurrencyPolicy: "Allow",
    suspend: false,
    successfulJobsHistoryLimit: 3,
    failedJobsHistoryLimit: 1,
  },
  "autoscaling.v1.HorizontalPodAutoscalerSpec": { minReplicas: 1 },
  "autoscaling.v2.HorizontalPodAutoscalerSpec": {
    minReplicas: 1,
    metrics: [{ type: "Resource", resource: { name: "cpu", target: { type: "Utilization", averageUtilization: 80 } } }],
  },
  "networking.v1.NetworkPolicyPort": { protocol: "TCP" },
  "networking.v1.IngressClassParametersReference": { scope: "Cluster" },
  "discovery.v1.EndpointPort": { name: "", protocol: "TCP" },
  "rbac.v1.RoleRef": { apiGroup: RBAC_GROUP },
  "scheduling.v1.PriorityClass": { preemptionPolicy: "PreemptLowerPriority" },
  "storage.v1.StorageClass": { reclaimPolicy: "Delete", volumeBindingMode: "Immediate" },
  "storage.v1.CSIDriverSpec": {
    attachRequired: true,
    podInfoOnMount: false,
    volumeLifecycleModes: ["Persistent"],
    storageCapacity: false,
    fsGroupPolicy: "ReadWriteOnceWithFSType",
    requiresRepublish: false,
    seLinuxMount: false,
  },
  "flowcontrol.v1.FlowSchemaSpec": { matchingPrecedence: 1000 },
  "flowcontrol.v1.LimitedPriorityLevelConfiguration": { nominalConcurrencyShares: 30, lendablePercent: 0 },
  "flowcontrol.v1.QueuingConfiguration": { queues: 64, handSize: 8, queueLengthLimit: 50 },
  "admissionregistration.v1.ValidatingWebhook": WEBHOOK,
  "admissionregistration.v1.MutatingWebhook": { ...WEBHOOK, reinvocationPolicy: "Never" },
  "admissionregistration.v1.Rule": { scope: "*" },
  "admissionregistration.v1.ServiceReference": { port: 443 },
  "admissionregistration.v1.ValidatingAdmissionPolicySpec": { failurePolicy: "Fail" },
  "admissionregistration.v1.MatchResources": { matchPolicy: "Equivalent", namespaceSelector: {}, objectSelector: {} },
};

/** Lists that get a default only if they are left out. Any other list that is empty counts as left out. */
export const keptWhenEmpty: Readonly<Record<string, readonly string[]>> = {
  "autoscaling.v2.HPAScalingRules": ["policies"],
};

/** Fields behind feature gates that are off in Kubernetes 1.34. The server drops them without a word. */
export const gatedFields: Readonly<Record<string, readonly string[]>> = {
  "core.v1.PodSpec": ["hostnameOverride"],
  "core.v1.Container": ["restartPolicyRules"],
  "core.v1.EnvVarSource": ["fileKeyRef"],
  "core.v1.VolumeProjection": ["clusterTrustBundle", "podCertificate"],
  "apps.v1.RollingUpdateStatefulSetStrategy": ["maxUnavailable"],
  "apps.v1.DeploymentStatus": ["terminatingReplicas"],
  "apps.v1.ReplicaSetStatus": ["terminatingReplicas"],
  "autoscaling.v2.HPAScalingRules": ["tolerance"],
};
