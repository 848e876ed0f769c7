// Defaults that depend on other fields.
import type { Schema, StructSchema } from "@orrery/model";
import { RBAC_GROUP } from "./constants.ts";
import { definitionSpec, nestedSchemas } from "./custom-resource-definition.ts";
import { filled, rounded } from "./filling.ts";
import { pod, podSpec, podStatus, completeContainer } from "./pods.ts";
import type * as Api from "../generated/types.ts";

const requirements = (resources: Api.ResourceRequirements) => rounded(resources, "limits", "requests");

function serviceSpec(spec: Api.ServiceSpec): Api.ServiceSpec {
  const { type, sessionAffinity, sessionAffinityConfig } = spec;
  const isExternal = type === "NodePort" || type === "LoadBalancer" || (type === "ClusterIP" && spec.externalIPs);
  const timeoutSeconds = sessionAffinityConfig?.clientIP?.timeoutSeconds ?? 10_800;
  return {
    ...spec,
    ports: spec.ports?.map((port) => ({ ...port, targetPort: port.targetPort || port.port })),
    sessionAffinityConfig: sessionAffinity === "ClientIP" ? { clientIP: { timeoutSeconds } } : undefined,
    externalTrafficPolicy: spec.externalTrafficPolicy ?? (isExternal ? "Cluster" : undefined),
    internalTrafficPolicy: spec.internalTrafficPolicy ?? (type === "ExternalName" ? undefined : "Cluster"),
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
  const byAll = { type: "Percent", value: 100, periodSeconds: 15 };
  const byFour = { type: "Pods", value: 4, periodSeconds: 15 };
  return {
    scaleUp: filled(scaleUp, { stabilizationWindowSeconds: 0, selectPolicy: "Max", policies: [byFour, byAll] }),
    scaleDown: filled(scaleDown, { selectPolicy: "Max", policies: [byAll] }),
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

const rules: Readonly<Record<string, (value: never, schema: Schema) => object>> = {
  "core.v1.Container": completeContainer,
  "core.v1.EphemeralContainer": completeContainer,
  "core.v1.ResourceRequirements": requirements,
  "core.v1.VolumeResourceRequirements": requirements,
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
  "core.v1.NodeStatus": (status: Api.NodeStatus) =>
    rounded(filled(status, { allocatable: status.capacity }), "capacity", "allocatable"),
  "core.v1.ReplicationController": replicationController,
  "apiextensions.v1.CustomResourceDefinitionSpec": definitionSpec,
  "apiextensions.v1.JSONSchemaProps": nestedSchemas,
  "apiextensions.v1.ServiceReference": (service: { readonly port?: number }) => filled(service, { port: 443 }),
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
export const completions = rules as Readonly<Record<string, StructSchema["complete"]>>;
