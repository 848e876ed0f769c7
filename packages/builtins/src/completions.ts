// Defaults that depend on other fields.
import { equal, type JsonRecord, type Labels, roundUpToMilli, sortedEntries, without } from "@orrery/model";
import { RBAC_GROUP } from "./defaults.ts";
import type * as Api from "./generated/types.ts";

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

/** Two features that are off in Kubernetes 1.34 lose more than one field: image volumes, and restart policies of containers. */
function withoutGatedFeatures(spec: Api.PodSpec): Api.PodSpec {
  const { volumes, containers, initContainers } = spec;
  const isGated =
    volumes?.some(({ image }) => image) ||
    containers?.some(({ restartPolicy }) => restartPolicy !== undefined) ||
    initContainers?.some(({ restartPolicy = "Always" }) => restartPolicy !== "Always");
  if (!isGated) return spec;
  const images = new Set(volumes?.filter(({ image }) => image).map(({ name }) => name));
  const stripped = (container: Api.Container, isSidecar: boolean) => ({
    ...container,
    restartPolicy: isSidecar ? "Always" : undefined,
    volumeMounts: container.volumeMounts?.filter(({ name }) => !images.has(name)),
  });
  return {
    ...spec,
    volumes: volumes?.filter(({ image }) => !image),
    containers: containers?.map((container) => stripped(container, false)),
    initContainers: initContainers?.map((container) => stripped(container, container.restartPolicy === "Always")),
  };
}

function podSpec(given: Api.PodSpec): Api.PodSpec {
  const spec = withoutGatedFeatures(given);
  const account = spec.serviceAccountName ?? spec.serviceAccount;
  const isMirrored = spec.serviceAccount === account && spec.serviceAccountName === account;
  return isMirrored ? spec : { ...spec, serviceAccountName: account, serviceAccount: account };
}

function withImpliedValues(container: Api.Container, { hostNetwork }: Api.PodSpec): Api.Container {
  const { limits, requests = {} } = container.resources;
  const asked = limits ? filled(requests, limits) : requests;
  const lacksHostPorts = hostNetwork && container.ports?.some((port) => !port.hostPort);
  if (asked === requests && !lacksHostPorts) return container;
  const ports = lacksHostPorts
    ? container.ports?.map((port) => filled(port, { hostPort: port.containerPort }))
    : container.ports;
  return { ...container, resources: { ...container.resources, requests: asked }, ports };
}

/** A pod's own limit is also its request, for a resource that none of its containers requests. */
function podResources({ resources, containers, initContainers = [] }: Api.PodSpec): Api.PodSpec["resources"] {
  if (!resources?.limits) return resources;
  const requested = [...(containers ?? []), ...initContainers].flatMap((each) =>
    Object.keys(each.resources.requests ?? {}),
  );
  return { ...resources, requests: { ...without(resources.limits, ...requested), ...resources.requests } };
}

/** A pod gets these, and a template does not. */
function pod(given: Api.Pod): Api.Pod {
  const { spec } = given;
  const completed = <List extends readonly Api.Container[] | undefined>(list: List) =>
    list?.some((each) => withImpliedValues(each, spec) !== each)
      ? list.map((each) => withImpliedValues(each, spec))
      : list;
  const next = {
    ...spec,
    containers: completed(spec.containers),
    initContainers: completed(spec.initContainers),
    terminationGracePeriodSeconds: spec.terminationGracePeriodSeconds < 0 ? 1 : spec.terminationGracePeriodSeconds,
    enableServiceLinks: spec.enableServiceLinks ?? true,
  };
  next.resources = podResources(next);
  return equal(next, spec) ? given : { ...given, spec: next };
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
  const completed = filled(spec, {
    completions: spec.parallelism === undefined ? 1 : undefined,
    parallelism: 1,
    backoffLimit: spec.backoffLimitPerIndex === undefined ? 6 : 2 ** 31 - 1,
    completionMode: "NonIndexed",
    suspend: false,
    podReplacementPolicy: spec.podFailurePolicy ? "Failed" : "TerminatingOrFailed",
    manualSelector: false,
  });
  return completed === spec ? given : { ...given, spec: completed };
}

const rollingByDefault = (strategy: Api.DeploymentStrategy) =>
  strategy.type === "RollingUpdate" ? filled(strategy, { rollingUpdate: {} }) : strategy;

function statefulSetSpec(spec: Api.StatefulSetSpec): Api.StatefulSetSpec {
  const typed = (claim: Api.PersistentVolumeClaim) => ({ ...claim, apiVersion: "v1", kind: "PersistentVolumeClaim" });
  return {
    ...spec,
    updateStrategy: spec.updateStrategy.type
      ? spec.updateStrategy
      : { type: "RollingUpdate", rollingUpdate: {}, ...spec.updateStrategy },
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

function limitRangeItem(item: Api.LimitRangeItem): Api.LimitRangeItem {
  if (item.type !== "Container") return item;
  const limits = { ...item.max, ...item.default };
  return { ...item, default: limits, defaultRequest: { ...item.min, ...limits, ...item.defaultRequest } };
}

function nodeSpec(spec: Api.NodeSpec): Api.NodeSpec {
  const { podCIDR, podCIDRs } = spec;
  if (podCIDR === podCIDRs?.[0]) return spec;
  return podCIDR ? { ...spec, podCIDRs: [podCIDR] } : { ...spec, podCIDR: podCIDRs?.[0] };
}

const deviceRequest = (request: { readonly allocationMode?: string; readonly count?: number }) =>
  request.allocationMode === "All" ? request : filled(request, { allocationMode: "ExactCount", count: 1 });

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
  "core.v1.LoadBalancerIngress": (point: Api.LoadBalancerIngress) => filled(point, { ipMode: point.ip && "VIP" }),
  "core.v1.LimitRangeItem": limitRangeItem,
  "core.v1.NodeSpec": nodeSpec,
  "resource.v1.ExactDeviceRequest": deviceRequest,
  "resource.v1.DeviceSubRequest": deviceRequest,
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

/** The decoder hands each rule a value of the struct under which it stands. */
export const completions = rules as Readonly<Record<string, (value: JsonRecord) => JsonRecord>>;
