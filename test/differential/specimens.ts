// Valid objects of each everyday kind, with the fields that people use. Updates go from one form of a kind to another.
import { hardenedPod, labels, selector, templateOf, webPod } from "./pods.ts";

const TIME = "2025-01-01T00:00:00Z";

const template = templateOf("Always");
const nextTemplate = templateOf("Always", "web:2");
const job = {
  completions: 2,
  parallelism: 2,
  backoffLimit: 1,
  completionMode: "Indexed",
  ttlSecondsAfterFinished: 60,
  template: templateOf("Never"),
};
const claim = { accessModes: ["ReadWriteOnce"], storageClassName: "fast", resources: { requests: { storage: "1Gi" } } };
const backend = { service: { name: "web", port: { number: 80 } } };
const conditions = [{ type: "Ready", status: "True", reason: "Fine", message: "fine", lastTransitionTime: TIME }];
const counts = { replicas: 2, readyReplicas: 1, availableReplicas: 1, observedGeneration: 1 };
const RBAC = "rbac.authorization.k8s.io";
const podFailurePolicy = {
  rules: [
    { action: "FailJob", onExitCodes: { containerName: "app", operator: "In", values: [42] } },
    { action: "Ignore", onPodConditions: [{ type: "DisruptionTarget" }] },
  ],
};
const stateful = {
  serviceName: "web",
  selector,
  podManagementPolicy: "Parallel",
  volumeClaimTemplates: [{ metadata: { name: "data" }, spec: claim }],
};
const volume = {
  accessModes: ["ReadWriteOnce"],
  capacity: { storage: "1Gi" },
  persistentVolumeReclaimPolicy: "Retain",
  storageClassName: "fast",
};
const podStatus = { phase: "Running", podIP: "10.0.0.1", conditions };
const http = { name: "http", port: 80, targetPort: "http", protocol: "TCP" };
const loadBalancer = { ingress: [{ ip: "10.0.0.1" }] };
const event = {
  involvedObject: { kind: "Pod", name: "a", namespace: "$NS" },
  reason: "Seen",
  message: "seen",
  type: "Normal",
  count: 1,
  source: { component: "test" },
};
const rule = { apiGroups: [""], resources: ["pods"], resourceNames: ["a"], verbs: ["get"] };
const subjects = [
  { kind: "ServiceAccount", name: "web", namespace: "$NS" },
  { kind: "User", name: "admin" },
];
const scaleTargetRef = { apiVersion: "apps/v1", kind: "Deployment", name: "web" };

export interface Specimen {
  readonly apiVersion: string;
  readonly kind: string;
  readonly plural: string;
  /** Whole objects, but for their type and metadata. */
  readonly forms: readonly object[];
  /** What is written to the `status` subresource, if the kind has one. */
  readonly status?: object;
}

const specimen = (apiVersion, kind, forms, status?): Specimen => ({
  apiVersion,
  kind,
  plural: kind.toLowerCase().replace(/s$/, "se").replace(/y$/, "ie") + "s",
  forms,
  status,
});

const specs = (...forms) => forms.map((spec) => ({ spec }));

export const SPECIMENS = [
  specimen("v1", "ConfigMap", [
    { data: { a: "1", "b.txt": "2" }, binaryData: { c: "YQ==" }, immutable: false },
    { data: { a: "2", c: "3" } },
    { data: { a: "1" }, immutable: true },
  ]),
  specimen("v1", "Secret", [
    { type: "Opaque", data: { key: "YQ==" }, stringData: { word: "b" }, immutable: false },
    { stringData: { key: "c" } },
    { type: "kubernetes.io/basic-auth", stringData: { username: "a" }, immutable: true },
    { type: "kubernetes.io/dockerconfigjson", stringData: { ".dockerconfigjson": "{}" } },
  ]),
  specimen(
    "v1",
    "Service",
    specs(
      {
        type: "ClusterIP",
        selector: labels,
        sessionAffinity: "None",
        ports: [http, { name: "dns", port: 53, targetPort: 5353 }],
      },
      {
        type: "NodePort",
        selector: labels,
        ports: [http],
        sessionAffinity: "ClientIP",
        sessionAffinityConfig: { clientIP: { timeoutSeconds: 60 } },
      },
      {
        type: "LoadBalancer",
        ports: [{ port: 443 }],
        externalTrafficPolicy: "Local",
        loadBalancerSourceRanges: ["10.0.0.0/8"],
      },
      { clusterIP: "None", selector: labels, publishNotReadyAddresses: true, ports: [http] },
      { type: "ExternalName", externalName: "db.example.com" },
    ),
    { conditions, loadBalancer },
  ),
  specimen(
    "v1",
    "Pod",
    specs(webPod, { ...webPod, activeDeadlineSeconds: 60, containers: [{ ...webPod.containers[0], image: "web:2" }] }),
    podStatus,
  ),
  specimen(
    "v1",
    "Pod",
    specs(hardenedPod, { ...hardenedPod, schedulingGates: [], nodeSelector: { disk: "ssd" } }),
    podStatus,
  ),
  specimen(
    "v1",
    "ReplicationController",
    specs({ replicas: 2, selector: labels, template }, { template: nextTemplate }),
    counts,
  ),
  specimen("v1", "ServiceAccount", [
    { secrets: [{ name: "a" }], imagePullSecrets: [{ name: "b" }], automountServiceAccountToken: false },
    { imagePullSecrets: [{ name: "c" }] },
  ]),
  specimen(
    "v1",
    "PersistentVolumeClaim",
    specs(
      { ...claim, volumeMode: "Filesystem", selector },
      { ...claim, volumeName: "disk", resources: { requests: { storage: "2Gi" } } },
      { ...claim, dataSource: { kind: "PersistentVolumeClaim", name: "b" } },
    ),
    { phase: "Bound", capacity: { storage: "1Gi" } },
  ),
  specimen(
    "v1",
    "PersistentVolume",
    specs(
      { ...volume, hostPath: { path: "/data" } },
      { ...volume, csi: { driver: "disk.example.com", volumeHandle: "a" }, claimRef: { name: "a", namespace: "$NS" } },
    ),
    { phase: "Available" },
  ),
  specimen("v1", "Event", [event, { ...event, count: 2, lastTimestamp: TIME }]),
  specimen("v1", "Namespace", specs({ finalizers: ["kubernetes"] }, { finalizers: ["example.com/hold"] }), {
    phase: "Active",
    conditions,
  }),
  specimen(
    "v1",
    "Node",
    specs(
      { unschedulable: true, podCIDR: "10.1.0.0/24", taints: [{ key: "spot", value: "yes", effect: "NoSchedule" }] },
      { providerID: "cloud://a", taints: [{ key: "old", effect: "NoExecute" }] },
    ),
    { capacity: { cpu: "2", pods: "10" }, addresses: [{ type: "InternalIP", address: "10.0.0.1" }], conditions },
  ),
  specimen(
    "v1",
    "ResourceQuota",
    specs(
      { hard: { pods: "10", "requests.cpu": "2" }, scopes: ["NotTerminating"] },
      { hard: { "count/jobs.batch": 5 } },
    ),
    { used: { pods: "1" } },
  ),
  specimen(
    "v1",
    "LimitRange",
    specs(
      { limits: [{ type: "Container", max: { cpu: "2" }, min: { cpu: "100m" }, defaultRequest: { cpu: "200m" } }] },
      { limits: [{ type: "PersistentVolumeClaim", max: { storage: "1Gi" } }] },
    ),
  ),
  specimen(
    "apps/v1",
    "Deployment",
    specs(
      {
        replicas: 2,
        selector,
        template,
        minReadySeconds: 1,
        revisionHistoryLimit: 2,
        progressDeadlineSeconds: 60,
        strategy: { type: "RollingUpdate", rollingUpdate: { maxSurge: "50%", maxUnavailable: 0 } },
      },
      { selector, template: nextTemplate, paused: true, strategy: { type: "Recreate" } },
    ),
    { ...counts, conditions },
  ),
  specimen(
    "apps/v1",
    "Deployment",
    specs(
      ...[webPod, hardenedPod].map((spec) => ({
        selector,
        template: { metadata: { labels, annotations: { checksum: "a" } }, spec },
      })),
    ),
    counts,
  ),
  specimen(
    "apps/v1",
    "ReplicaSet",
    specs(
      {
        replicas: 2,
        selector: { ...selector, matchExpressions: [{ key: "app", operator: "In", values: ["web"] }] },
        template,
      },
      { selector, template: nextTemplate },
    ),
    counts,
  ),
  specimen(
    "apps/v1",
    "StatefulSet",
    specs(
      {
        ...stateful,
        replicas: 2,
        template,
        updateStrategy: { type: "RollingUpdate", rollingUpdate: { partition: 1 } },
      },
      {
        ...stateful,
        template: nextTemplate,
        updateStrategy: { type: "OnDelete" },
        ordinals: { start: 1 },
        persistentVolumeClaimRetentionPolicy: { whenDeleted: "Delete" },
      },
    ),
    counts,
  ),
  specimen(
    "apps/v1",
    "DaemonSet",
    specs(
      { selector, template, updateStrategy: { type: "RollingUpdate", rollingUpdate: { maxUnavailable: 1 } } },
      { selector, template: nextTemplate, minReadySeconds: 5, updateStrategy: { type: "OnDelete" } },
    ),
    { desiredNumberScheduled: 2, numberReady: 1 },
  ),
  specimen(
    "batch/v1",
    "Job",
    specs(
      { ...job, suspend: false, activeDeadlineSeconds: 60 },
      { ...job, suspend: true, completions: 3, parallelism: 3 },
      { template: templateOf("Never"), podFailurePolicy },
    ),
    { active: 1, ready: 1, startTime: TIME },
  ),
  specimen(
    "batch/v1",
    "CronJob",
    specs(
      {
        schedule: "*/5 * * * *",
        timeZone: "Europe/Paris",
        concurrencyPolicy: "Forbid",
        startingDeadlineSeconds: 10,
        jobTemplate: { spec: job },
      },
      {
        schedule: "@daily",
        suspend: true,
        failedJobsHistoryLimit: 0,
        jobTemplate: { metadata: { labels }, spec: { template: templateOf("OnFailure") } },
      },
    ),
    { active: [{ kind: "Job", name: "a" }], lastScheduleTime: TIME },
  ),
  specimen(
    "networking.k8s.io/v1",
    "Ingress",
    specs(
      {
        ingressClassName: "edge",
        defaultBackend: backend,
        tls: [{ hosts: ["example.com"], secretName: "tls" }],
        rules: [{ host: "example.com", http: { paths: [{ path: "/", pathType: "Prefix", backend }] } }],
      },
      {
        rules: [
          {
            host: "*.example.com",
            http: {
              paths: [
                { pathType: "ImplementationSpecific", backend: { service: { name: "web", port: { name: "http" } } } },
              ],
            },
          },
        ],
      },
    ),
    { loadBalancer },
  ),
  specimen(
    "networking.k8s.io/v1",
    "NetworkPolicy",
    specs(
      {
        podSelector: selector,
        policyTypes: ["Ingress", "Egress"],
        ingress: [{ from: [{ namespaceSelector: selector }], ports: [{ port: 80, endPort: 90, protocol: "TCP" }] }],
        egress: [{ to: [{ ipBlock: { cidr: "10.0.0.0/8", except: ["10.1.0.0/16"] } }] }],
      },
      { podSelector: {} },
    ),
  ),
  specimen("discovery.k8s.io/v1", "EndpointSlice", [
    {
      addressType: "IPv4",
      endpoints: [{ addresses: ["10.0.0.1"], conditions: { ready: true }, nodeName: "n" }],
      ports: [{ name: "http", port: 80 }],
    },
    { addressType: "IPv4", endpoints: [{ addresses: ["10.0.0.2"] }] },
  ]),
  specimen("storage.k8s.io/v1", "StorageClass", [
    {
      provisioner: "disk.example.com",
      parameters: { type: "ssd" },
      reclaimPolicy: "Retain",
      volumeBindingMode: "WaitForFirstConsumer",
    },
    { provisioner: "disk.example.com", allowVolumeExpansion: true },
  ]),
  specimen(`${RBAC}/v1`, "Role", [
    { rules: [rule] },
    { rules: [rule, { apiGroups: ["apps"], resources: ["*"], verbs: ["*"] }] },
  ]),
  specimen(`${RBAC}/v1`, "ClusterRole", [
    { rules: [rule, { nonResourceURLs: ["/metrics"], verbs: ["get"] }] },
    { aggregationRule: { clusterRoleSelectors: [selector] } },
  ]),
  specimen(`${RBAC}/v1`, "RoleBinding", [
    { roleRef: { apiGroup: RBAC, kind: "Role", name: "a" }, subjects },
    { roleRef: { kind: "Role", name: "a" }, subjects: [{ kind: "Group", name: "staff" }] },
  ]),
  specimen(`${RBAC}/v1`, "ClusterRoleBinding", [
    { roleRef: { apiGroup: RBAC, kind: "ClusterRole", name: "a" }, subjects },
    { roleRef: { kind: "ClusterRole", name: "b" } },
  ]),
  specimen(
    "policy/v1",
    "PodDisruptionBudget",
    specs(
      { minAvailable: "50%", selector, unhealthyPodEvictionPolicy: "AlwaysAllow" },
      { maxUnavailable: 1, selector },
    ),
    { disruptionsAllowed: 1, currentHealthy: 2, conditions },
  ),
  specimen(
    "autoscaling/v2",
    "HorizontalPodAutoscaler",
    specs(
      {
        scaleTargetRef,
        minReplicas: 1,
        maxReplicas: 3,
        metrics: [
          { type: "Resource", resource: { name: "cpu", target: { type: "Utilization", averageUtilization: 50 } } },
        ],
        behavior: {
          scaleDown: { stabilizationWindowSeconds: 60, policies: [{ type: "Pods", value: 1, periodSeconds: 60 }] },
        },
      },
      {
        scaleTargetRef,
        maxReplicas: 5,
        metrics: [
          {
            type: "Pods",
            pods: { metric: { name: "requests" }, target: { type: "AverageValue", averageValue: "10" } },
          },
        ],
      },
    ),
    { currentReplicas: 1, desiredReplicas: 2 },
  ),
  specimen(
    "coordination.k8s.io/v1",
    "Lease",
    specs(
      { holderIdentity: "a", leaseDurationSeconds: 15, leaseTransitions: 1, renewTime: "2025-01-01T00:00:00.000000Z" },
      { holderIdentity: "b", leaseDurationSeconds: 15 },
    ),
  ),
  specimen(
    "example.com/v1",
    "Gadget",
    specs(
      { replicas: 2, colour: "red", parts: [{ name: "a", size: "1Gi" }], notes: { a: "b" } },
      { colour: "blue", parts: [{ name: "b", size: 1 }, { name: "a" }] },
    ),
    { replicas: 1 },
  ),
];
