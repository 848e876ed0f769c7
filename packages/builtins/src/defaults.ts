// OpenAPI publishes only a handful of Kubernetes' defaults. The rest stand here, by the struct that they belong to.
import { type JsonRecord, type Labels, roundUpToMilli, sortedEntries } from "@orrery/model";
import type * as Api from "./generated/types.ts";

const FILE_MODE = 0o644;
const RBAC_GROUP = "rbac.authorization.k8s.io";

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
  "admissionregistration.v1.ValidatingWebhook": WEBHOOK,
  "admissionregistration.v1.MutatingWebhook": { ...WEBHOOK, reinvocationPolicy: "Never" },
  "admissionregistration.v1.Rule": { scope: "*" },
  "admissionregistration.v1.ServiceReference": { port: 443 },
  "admissionregistration.v1.ValidatingAdmissionPolicySpec": { failurePolicy: "Fail" },
  "admissionregistration.v1.MatchResources": { matchPolicy: "Equivalent", namespaceSelector: {}, objectSelector: {} },
};

/** Fields behind feature gates that are off in Kubernetes 1.34. The server drops them without a word. */
export const gatedFields: Readonly<Record<string, readonly string[]>> = {
  "core.v1.PodSpec": ["hostnameOverride"],
  "core.v1.Container": ["restartPolicyRules"],
  "core.v1.Lifecycle": ["stopSignal"],
  "core.v1.EnvVarSource": ["fileKeyRef"],
  "core.v1.VolumeSource": ["image"],
  "core.v1.VolumeProjection": ["clusterTrustBundle", "podCertificate"],
  "apps.v1.RollingUpdateStatefulSetStrategy": ["maxUnavailable"],
  "apps.v1.DeploymentStatus": ["terminatingReplicas"],
  "apps.v1.ReplicaSetStatus": ["terminatingReplicas"],
  "autoscaling.v2.HPAScalingRules": ["tolerance"],
};

/** The value with those of `defaults` that it lacks, or the very value if it lacks none. */
function filled<T extends object>(value: T, defaults: Partial<T>): T {
  const lacking = Object.entries(defaults).filter(([key, given]) => given !== undefined && !(key in value));
  return lacking.length === 0 ? value : { ...value, ...Object.fromEntries(lacking) };
}

function withPullPolicy(container: Api.Container): Api.Container {
  if (container.imagePullPolicy) return container;
  const { image = "" } = container;
  const isReference = /^(?:[\w.:-]+\/)?[a-z0-9][a-z0-9._/-]*(?::\w[\w.-]*)?(?:@\w+:[0-9a-f]{32,})?$/.test(image);
  const tag = /^[^@]*:([^:/@]+)(?:@|$)/.exec(image)?.[1] ?? (image.includes("@") ? "" : "latest");
  return { ...container, imagePullPolicy: isReference && tag === "latest" ? "Always" : "IfNotPresent" };
}

/** Rounds the amounts in the named fields up to thousandths. */
function rounding(...fields: string[]) {
  return (value: Readonly<Record<string, Labels | undefined>>) => {
    const rounded = fields.flatMap((field) => {
      const amounts = sortedEntries(value[field]).map(([name, amount]) => [name, roundUpToMilli(amount)] as const);
      return amounts.some(([name, amount]) => amount !== value[field]?.[name])
        ? [[field, Object.fromEntries(amounts)]]
        : [];
    });
    return rounded.length === 0 ? value : { ...value, ...Object.fromEntries(rounded) };
  };
}

function podSpec(spec: Api.PodSpec): Api.PodSpec {
  const account = spec.serviceAccountName ?? spec.serviceAccount;
  const isMirrored = spec.serviceAccount === account && spec.serviceAccountName === account;
  return isMirrored ? spec : { ...spec, serviceAccountName: account, serviceAccount: account };
}

/** A pod gets these, and a template does not. */
function pod(given: Api.Pod): Api.Pod {
  const complete = (container: Api.Container): Api.Container => {
    const { limits, requests = {} } = container.resources;
    const asked = limits ? filled(requests, limits) : requests;
    const ports = given.spec.hostNetwork && container.ports?.some((port) => !port.hostPort);
    if (asked === requests && !ports) return container;
    return {
      ...container,
      resources: { ...container.resources, requests: asked },
      ports: ports ? container.ports?.map((port) => filled(port, { hostPort: port.containerPort })) : container.ports,
    };
  };
  const { spec } = given;
  const lacks = (containers: readonly Api.Container[] | undefined) =>
    containers?.some((each) => complete(each) !== each);
  if (spec.enableServiceLinks !== undefined && !lacks(spec.containers) && !lacks(spec.initContainers)) return given;
  const [containers, initContainers] = [spec.containers?.map(complete), spec.initContainers?.map(complete)];
  return {
    ...given,
    spec: { ...spec, containers, initContainers, enableServiceLinks: spec.enableServiceLinks ?? true },
  };
}

function podStatus(status: Api.PodStatus): Api.PodStatus {
  const { podIP, podIPs } = status;
  if (podIP === podIPs?.[0]?.ip) return status;
  return podIP ? { ...status, podIPs: [{ ip: podIP }] } : { ...status, podIP: podIPs?.[0]?.ip };
}

function serviceSpec(spec: Api.ServiceSpec): Api.ServiceSpec {
  const { type, sessionAffinity, sessionAffinityConfig } = spec;
  const isExternal = type === "NodePort" || type === "LoadBalancer" || (type === "ClusterIP" && spec.externalIPs);
  const timeoutSeconds = sessionAffinityConfig?.clientIP?.timeoutSeconds ?? 10_800;
  return {
    ...spec,
    ports: spec.ports?.map((port) => ({ ...port, targetPort: port.targetPort || port.port })),
    sessionAffinityConfig: sessionAffinity === "ClientIP" ? { clientIP: { timeoutSeconds } } : undefined,
    externalTrafficPolicy: spec.externalTrafficPolicy ?? (isExternal ? "Cluster" : undefined),
    internalTrafficPolicy: type === "ExternalName" ? undefined : (spec.internalTrafficPolicy ?? "Cluster"),
    allocateLoadBalancerNodePorts: spec.allocateLoadBalancerNodePorts ?? (type === "LoadBalancer" || undefined),
  };
}

function secret(given: Api.Secret): Api.Secret {
  if (!given.stringData) return given;
  const encoded = Object.entries(given.stringData).map(([key, text]) => [key, Buffer.from(text).toString("base64")]);
  return { ...given, data: { ...given.data, ...Object.fromEntries(encoded) }, stringData: undefined };
}

function namespace(given: Api.Namespace): Api.Namespace {
  const { name, labels } = given.metadata;
  if (!name || labels?.["kubernetes.io/metadata.name"] === name) return given;
  return { ...given, metadata: { ...given.metadata, labels: { ...labels, "kubernetes.io/metadata.name": name } } };
}

function replicationController(given: Api.ReplicationController): Api.ReplicationController {
  const labels = given.spec.template?.metadata.labels;
  return { ...given, metadata: filled(given.metadata, { labels }), spec: filled(given.spec, { selector: labels }) };
}

/** A Job gets these, and the template in a CronJob does not. */
function job(given: Api.Job): Api.Job {
  const { spec } = given;
  const metadata = filled(given.metadata, { labels: spec.template.metadata.labels });
  const completed = filled(spec, {
    completions: spec.parallelism === undefined ? 1 : undefined,
    parallelism: 1,
    backoffLimit: spec.backoffLimitPerIndex === undefined ? 6 : 2 ** 31 - 1,
    completionMode: "NonIndexed",
    suspend: false,
    podReplacementPolicy: spec.podFailurePolicy ? "Failed" : "TerminatingOrFailed",
    manualSelector: false,
  });
  return metadata === given.metadata && completed === spec ? given : { ...given, metadata, spec: completed };
}

const rollingByDefault = (strategy: Api.DeploymentStrategy) =>
  strategy.type === "RollingUpdate" ? filled(strategy, { rollingUpdate: {} }) : strategy;

function statefulSetSpec(spec: Api.StatefulSetSpec): Api.StatefulSetSpec {
  const typed = (claim: Api.PersistentVolumeClaim) => ({ ...claim, apiVersion: "v1", kind: "PersistentVolumeClaim" });
  return {
    ...spec,
    updateStrategy: spec.updateStrategy.type ? spec.updateStrategy : { type: "RollingUpdate", rollingUpdate: {} },
    volumeClaimTemplates: spec.volumeClaimTemplates?.map(typed),
  };
}

function scalingBehavior({ scaleUp = {}, scaleDown = {} }: Api.HorizontalPodAutoscalerBehavior) {
  const byHalfOrAll = { type: "Percent", value: 100, periodSeconds: 15 };
  const byFour = { type: "Pods", value: 4, periodSeconds: 15 };
  return {
    scaleUp: filled(scaleUp, { stabilizationWindowSeconds: 0, selectPolicy: "Max", policies: [byFour, byHalfOrAll] }),
    scaleDown: filled(scaleDown, { selectPolicy: "Max", policies: [byHalfOrAll] }),
  };
}

const rules: Readonly<Record<string, (value: never) => object>> = {
  "core.v1.Container": withPullPolicy,
  "core.v1.EphemeralContainer": withPullPolicy,
  "core.v1.ResourceRequirements": rounding("limits", "requests"),
  "core.v1.VolumeResourceRequirements": rounding("limits", "requests"),
  "core.v1.Volume": (volume: Api.Volume) => (Object.keys(volume).length > 1 ? volume : { ...volume, emptyDir: {} }),
  "core.v1.PodSpec": podSpec,
  "core.v1.PodStatus": podStatus,
  "core.v1.Pod": pod,
  "core.v1.ServiceSpec": serviceSpec,
  "core.v1.Secret": secret,
  "core.v1.Namespace": namespace,
  "core.v1.NodeStatus": (status: Api.NodeStatus) => filled(status, { allocatable: status.capacity }),
  "core.v1.ReplicationController": replicationController,
  "apps.v1.DeploymentStrategy": rollingByDefault,
  "apps.v1.DaemonSetUpdateStrategy": rollingByDefault,
  "apps.v1.StatefulSetSpec": statefulSetSpec,
  "batch.v1.Job": job,
  "autoscaling.v2.HorizontalPodAutoscalerBehavior": scalingBehavior,
  "networking.v1.NetworkPolicySpec": (spec: Api.NetworkPolicySpec) =>
    filled(spec, { policyTypes: spec.egress ? ["Ingress", "Egress"] : ["Ingress"] }),
  "rbac.v1.Subject": (subject: Api.Subject) =>
    subject.kind === "User" || subject.kind === "Group" ? filled(subject, { apiGroup: RBAC_GROUP }) : subject,
};

/** Defaults that depend on other fields. The decoder hands each rule a value of the struct under which it stands. */
export const completions = rules as Readonly<Record<string, (value: JsonRecord) => JsonRecord>>;
