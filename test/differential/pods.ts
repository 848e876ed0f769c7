// The pods of the specimens.
export const labels = { app: "web" };
export const selector = { matchLabels: labels };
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
export const webPod = {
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

const neighbours = { labelSelector: selector, topologyKey: "kubernetes.io/hostname" };
export const hardenedPod = {
  containers: [
    {
      name: "app",
      image: "registry.example.com/web",
      ports: [{ containerPort: 53, hostPort: 53, protocol: "UDP" }],
      env: [
        { name: "CPUS", valueFrom: { resourceFieldRef: { resource: "limits.cpu", divisor: "1m" } } },
        { name: "MODE", valueFrom: { configMapKeyRef: { name: "settings", key: "mode", optional: true } } },
      ],
      resources: { limits: { memory: "1Gi", "example.com/gpu": 1 } },
      volumeMounts: [
        { name: "keys", mountPath: "/keys", subPath: "tls" },
        { name: "host", mountPath: "/host", mountPropagation: "HostToContainer" },
      ],
      startupProbe: { exec: { command: ["true"] }, failureThreshold: 30 },
      livenessProbe: { grpc: { port: 9000 }, initialDelaySeconds: 5 },
      lifecycle: { preStop: { sleep: { seconds: 5 } }, postStart: { httpGet: { port: 80, scheme: "HTTP" } } },
      securityContext: { allowPrivilegeEscalation: false, privileged: false, readOnlyRootFilesystem: true },
    },
  ],
  initContainers: [
    { name: "proxy", image: "proxy:1", restartPolicy: "Always", readinessProbe: { tcpSocket: { port: 15_000 } } },
  ],
  volumes: [
    { name: "keys", secret: { secretName: "keys", defaultMode: 256 } },
    { name: "host", hostPath: { path: "/var/log", type: "Directory" } },
    {
      name: "all",
      projected: {
        sources: [
          { serviceAccountToken: { path: "token", expirationSeconds: 3600 } },
          { downwardAPI: { items: [{ path: "labels", fieldRef: { fieldPath: "metadata.labels" } }] } },
        ],
      },
    },
  ],
  securityContext: { runAsNonRoot: true, fsGroup: 2000, seccompProfile: { type: "RuntimeDefault" } },
  affinity: {
    podAntiAffinity: {
      requiredDuringSchedulingIgnoredDuringExecution: [neighbours],
      preferredDuringSchedulingIgnoredDuringExecution: [{ weight: 50, podAffinityTerm: neighbours }],
    },
  },
  tolerations: [{ operator: "Exists", effect: "NoExecute", tolerationSeconds: 60 }],
  imagePullSecrets: [{ name: "registry" }],
  hostAliases: [{ ip: "10.0.0.1", hostnames: ["db"] }],
  dnsPolicy: "ClusterFirst",
  dnsConfig: { searches: ["example.com"], options: [{ name: "ndots", value: "2" }] },
  serviceAccountName: "web",
  hostname: "web",
  hostNetwork: false,
  schedulingGates: [{ name: "example.com/wait" }],
};

export const templateOf = (restartPolicy, image = "web:1") => ({
  metadata: { labels },
  spec: { containers: [{ name: "app", image }], restartPolicy },
});
