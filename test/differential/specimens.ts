// A valid object of each everyday kind, with the fields that people use.
const labels = { app: "web" };
const selector = { matchLabels: labels };
const resources = { requests: { cpu: "100m", memory: "64Mi" }, limits: { cpu: "1", memory: "128Mi" } };

const container = {
  name: "app",
  image: "web:1",
  imagePullPolicy: "IfNotPresent",
  args: ["serve"],
  ports: [{ name: "http", containerPort: 8080, protocol: "TCP" }],
  env: [
    { name: "MODE", value: "fast" },
    { name: "POD", valueFrom: { fieldRef: { fieldPath: "metadata.name" } } },
    { name: "KEY", valueFrom: { secretKeyRef: { name: "keys", key: "key" } } },
  ],
  envFrom: [{ configMapRef: { name: "settings" } }],
  resources,
  volumeMounts: [{ name: "settings", mountPath: "/etc/web", readOnly: true }],
  readinessProbe: { httpGet: { path: "/", port: "http" }, periodSeconds: 5 },
  livenessProbe: { tcpSocket: { port: 8080 }, successThreshold: 1 },
  securityContext: { runAsUser: 1000, capabilities: { drop: ["ALL"] } },
};

const zone = { key: "zone", operator: "In", values: ["a"] };
const podSpec = {
  containers: [container],
  initContainers: [{ name: "init", image: "init", command: ["true"] }],
  volumes: [
    { name: "settings", configMap: { name: "settings", items: [{ key: "a", path: "a" }] } },
    { name: "scratch", emptyDir: { sizeLimit: "1Gi" } },
    { name: "data", persistentVolumeClaim: { claimName: "data" } },
  ],
  nodeSelector: { disk: "ssd" },
  tolerations: [{ key: "spot", operator: "Equal", value: "yes", effect: "NoSchedule" }],
  affinity: {
    nodeAffinity: {
      requiredDuringSchedulingIgnoredDuringExecution: { nodeSelectorTerms: [{ matchExpressions: [zone] }] },
    },
  },
  topologySpreadConstraints: [
    { maxSkew: 1, topologyKey: "zone", whenUnsatisfiable: "DoNotSchedule", labelSelector: selector },
  ],
  serviceAccountName: "web",
  terminationGracePeriodSeconds: 10,
  restartPolicy: "Always",
};

const templateOf = (restartPolicy) => ({
  metadata: { labels },
  spec: { containers: [{ name: "app", image: "web:1" }], restartPolicy },
});
const template = templateOf("Always");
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
const conditions = [
  { type: "Ready", status: "True", reason: "Fine", message: "fine", lastTransitionTime: "2025-01-01T00:00:00Z" },
];
const counts = { replicas: 2, readyReplicas: 1, availableReplicas: 1, observedGeneration: 1 };
const RBAC = "rbac.authorization.k8s.io";

export interface Specimen {
  readonly apiVersion: string;
  readonly kind: string;
  readonly plural: string;
  readonly content: object;
  /** What is written to the `status` subresource, if the kind has one. */
  readonly status?: object;
}

const specimen = (apiVersion, kind, content, status?): Specimen => ({
  apiVersion,
  kind,
  plural: kind.toLowerCase().replace(/s$/, "se").replace(/y$/, "ie") + "s",
  content,
  status,
});

export const SPECIMENS = [
  specimen("v1", "ConfigMap", { data: { a: "1", "b.txt": "2" }, binaryData: { c: "YQ==" }, immutable: false }),
  specimen("v1", "Secret", { type: "Opaque", data: { key: "YQ==" }, stringData: { word: "b" }, immutable: false }),
  specimen(
    "v1",
    "Service",
    {
      spec: {
        type: "ClusterIP",
        selector: labels,
        sessionAffinity: "None",
        ports: [
          { name: "http", port: 80, targetPort: "http", protocol: "TCP" },
          { name: "dns", port: 53, targetPort: 5353 },
        ],
      },
    },
    { conditions },
  ),
  specimen("v1", "Pod", { spec: podSpec }, { phase: "Running", podIP: "10.0.0.1", conditions }),
  specimen("v1", "ReplicationController", { spec: { replicas: 2, selector: labels, template } }, counts),
  specimen("v1", "ServiceAccount", {
    secrets: [{ name: "a" }],
    imagePullSecrets: [{ name: "b" }],
    automountServiceAccountToken: false,
  }),
  specimen(
    "v1",
    "PersistentVolumeClaim",
    { spec: { ...claim, volumeMode: "Filesystem", selector } },
    { phase: "Bound" },
  ),
  specimen("v1", "Event", {
    involvedObject: { kind: "Pod", name: "a", namespace: "$NS" },
    reason: "Seen",
    message: "seen",
    type: "Normal",
    count: 1,
    source: { component: "test" },
  }),
  specimen("v1", "Namespace", { spec: { finalizers: ["kubernetes"] } }, { phase: "Active", conditions }),
  specimen(
    "v1",
    "Node",
    {
      spec: {
        unschedulable: true,
        podCIDR: "10.1.0.0/24",
        taints: [{ key: "spot", value: "yes", effect: "NoSchedule" }],
      },
    },
    { capacity: { cpu: "2", pods: "10" }, addresses: [{ type: "InternalIP", address: "10.0.0.1" }], conditions },
  ),
  specimen(
    "apps/v1",
    "Deployment",
    {
      spec: {
        replicas: 2,
        selector,
        template,
        minReadySeconds: 1,
        revisionHistoryLimit: 2,
        progressDeadlineSeconds: 60,
        strategy: { type: "RollingUpdate", rollingUpdate: { maxSurge: "50%", maxUnavailable: 0 } },
      },
    },
    counts,
  ),
  specimen(
    "apps/v1",
    "ReplicaSet",
    {
      spec: {
        replicas: 2,
        selector: { ...selector, matchExpressions: [{ key: "app", operator: "In", values: ["web"] }] },
        template,
      },
    },
    counts,
  ),
  specimen(
    "apps/v1",
    "StatefulSet",
    {
      spec: {
        replicas: 2,
        serviceName: "web",
        selector,
        template,
        podManagementPolicy: "Parallel",
        updateStrategy: { type: "RollingUpdate", rollingUpdate: { partition: 1 } },
        volumeClaimTemplates: [{ metadata: { name: "data" }, spec: claim }],
      },
    },
    counts,
  ),
  specimen(
    "apps/v1",
    "DaemonSet",
    { spec: { selector, template, updateStrategy: { type: "RollingUpdate", rollingUpdate: { maxUnavailable: 1 } } } },
    { desiredNumberScheduled: 2, numberReady: 1 },
  ),
  specimen(
    "batch/v1",
    "Job",
    { spec: { ...job, suspend: false, activeDeadlineSeconds: 60 } },
    { active: 1, ready: 1, startTime: "2025-01-01T00:00:00Z" },
  ),
  specimen(
    "batch/v1",
    "CronJob",
    {
      spec: {
        schedule: "*/5 * * * *",
        timeZone: "Europe/Paris",
        concurrencyPolicy: "Forbid",
        startingDeadlineSeconds: 10,
        jobTemplate: { spec: job },
      },
    },
    { active: [{ kind: "Job", name: "a" }] },
  ),
  specimen(
    "networking.k8s.io/v1",
    "Ingress",
    {
      spec: {
        ingressClassName: "edge",
        defaultBackend: backend,
        tls: [{ hosts: ["example.com"], secretName: "tls" }],
        rules: [{ host: "example.com", http: { paths: [{ path: "/", pathType: "Prefix", backend }] } }],
      },
    },
    { loadBalancer: { ingress: [{ ip: "10.0.0.1" }] } },
  ),
  specimen("networking.k8s.io/v1", "NetworkPolicy", {
    spec: {
      podSelector: selector,
      policyTypes: ["Ingress", "Egress"],
      ingress: [{ from: [{ namespaceSelector: selector }], ports: [{ port: 80, endPort: 90, protocol: "TCP" }] }],
      egress: [{ to: [{ ipBlock: { cidr: "10.0.0.0/8", except: ["10.1.0.0/16"] } }] }],
    },
  }),
  specimen(`${RBAC}/v1`, "Role", {
    rules: [{ apiGroups: [""], resources: ["pods"], resourceNames: ["a"], verbs: ["get"] }],
  }),
  specimen(`${RBAC}/v1`, "RoleBinding", {
    roleRef: { apiGroup: RBAC, kind: "Role", name: "a" },
    subjects: [
      { kind: "ServiceAccount", name: "web", namespace: "$NS" },
      { kind: "User", name: "admin" },
    ],
  }),
  specimen(
    "policy/v1",
    "PodDisruptionBudget",
    { spec: { minAvailable: "50%", selector, unhealthyPodEvictionPolicy: "AlwaysAllow" } },
    { disruptionsAllowed: 1, currentHealthy: 2, conditions },
  ),
  specimen(
    "autoscaling/v2",
    "HorizontalPodAutoscaler",
    {
      spec: {
        scaleTargetRef: { apiVersion: "apps/v1", kind: "Deployment", name: "web" },
        minReplicas: 1,
        maxReplicas: 3,
        metrics: [
          { type: "Resource", resource: { name: "cpu", target: { type: "Utilization", averageUtilization: 50 } } },
        ],
        behavior: {
          scaleDown: { stabilizationWindowSeconds: 60, policies: [{ type: "Pods", value: 1, periodSeconds: 60 }] },
        },
      },
    },
    { currentReplicas: 1, desiredReplicas: 2 },
  ),
  specimen("coordination.k8s.io/v1", "Lease", {
    spec: {
      holderIdentity: "a",
      leaseDurationSeconds: 15,
      leaseTransitions: 1,
      renewTime: "2025-01-01T00:00:00.000000Z",
    },
  }),
  specimen(
    "example.com/v1",
    "Gadget",
    { spec: { replicas: 2, colour: "red", parts: [{ name: "a", size: "1Gi" }], notes: { a: "b" } } },
    { replicas: 1 },
  ),
];

const object = (properties, more = {}) => ({ type: "object", properties, ...more });
const part = object(
  { name: { type: "string", pattern: "^[a-z]+$" }, size: { "x-kubernetes-int-or-string": true } },
  { required: ["name"] },
);
const gadgetSpec = object(
  {
    replicas: { type: "integer", minimum: 0, default: 1 },
    colour: { type: "string", enum: ["red", "blue"] },
    parts: { type: "array", items: part, "x-kubernetes-list-type": "map", "x-kubernetes-list-map-keys": ["name"] },
    notes: { type: "object", additionalProperties: { type: "string" } },
  },
  { required: ["colour"], "x-kubernetes-validations": [{ rule: "self.replicas < 100" }] },
);

export const GADGET_DEFINITION = {
  metadata: { name: "gadgets.example.com" },
  spec: {
    group: "example.com",
    scope: "Namespaced",
    names: { kind: "Gadget", plural: "gadgets" },
    versions: [
      {
        name: "v1",
        served: true,
        storage: true,
        subresources: {
          status: {},
          scale: { specReplicasPath: ".spec.replicas", statusReplicasPath: ".status.replicas" },
        },
        schema: { openAPIV3Schema: object({ spec: gadgetSpec, status: object({ replicas: { type: "integer" } }) }) },
      },
    ],
  },
};
