import { validateAnnotations, validateLabels } from "@orrery/apiserver";
import {
  dnsLabel,
  dnsSubdomain,
  duplicate,
  type FieldErrors,
  forbidden,
  inRange,
  invalid,
  type Labels,
  onceForEach,
  oneOf,
  qualifiedName,
  required,
} from "@orrery/model";
import type { PodSpec, PodTemplateSpec } from "../generated/types.ts";
import { isRepeat, itemsAt, optionalName, requiredOneOf, validateName } from "./basics.ts";
import { validateContainers } from "./containers.ts";
import { validateDnsConfig, validateHostAliases } from "./dns.ts";
import { validateEphemeralContainers } from "./ephemeral-containers.ts";
import { validateAffinity, validateSpread, validateTolerations } from "./placement.ts";
import { validateResourceClaims, validateResources } from "./resources.ts";
import { validatePodSecurity } from "./security.ts";
import { validateVolumes } from "./volumes.ts";

const DELETION_COST = "controller.kubernetes.io/pod-deletion-cost";

export const PREEMPTION_POLICIES = ["PreemptLowerPriority", "Never"];
const DNS_POLICIES = ["ClusterFirstWithHostNet", "ClusterFirst", "Default", "None"];

function* validateHostNetworkPorts({ containers }: PodSpec, path: string): FieldErrors {
  for (const [{ ports }, containerPath] of itemsAt(`${path}.containers`, containers)) {
    for (const [{ hostPort, containerPort }, at] of itemsAt(`${containerPath}.ports`, ports)) {
      if (hostPort && hostPort !== containerPort) {
        yield invalid(`${at}.hostPort`, hostPort, "must match `containerPort` when `hostNetwork` is true");
      }
    }
  }
}

function* validateGates({ readinessGates, schedulingGates }: PodSpec, path: string): FieldErrors {
  for (const [{ conditionType }, at] of itemsAt(`${path}.readinessGates`, readinessGates)) {
    yield* validateName(`${at}.conditionType`, conditionType, qualifiedName);
  }
  const names = new Set<string>();
  for (const [{ name }, at] of itemsAt(`${path}.schedulingGates`, schedulingGates)) {
    yield* validateName(at, name, qualifiedName);
    if (isRepeat(names, name)) yield duplicate(at, name);
  }
}

function* forbidHostNamespaces(spec: PodSpec, path: string): FieldErrors {
  const fields = { hostNetwork: spec.hostNetwork, HostPID: spec.hostPID, HostIPC: spec.hostIPC };
  for (const [field, isShared] of Object.entries(fields))
    if (isShared) yield forbidden(`${path}.${field}`, "when `hostUsers` is false");
}

export function* validatePodSpec(spec: PodSpec, path: string): FieldErrors {
  const { os, affinity, topologySpreadConstraints: spread } = spec;
  const volumes = yield* validateVolumes(spec.volumes, `${path}.volumes`);
  if (spec.resourceClaims) yield* validateResourceClaims(spec.resourceClaims, `${path}.resourceClaims`);
  yield* validateContainers(spec, path, volumes);
  if (spec.ephemeralContainers) yield* validateEphemeralContainers(spec, `${path}.ephemeralContainers`, volumes);
  if (spec.resources) yield* validateResources(spec.resources, `${path}.resources`);
  if (spec.hostNetwork) yield* validateHostNetworkPorts(spec, path);
  yield* oneOf(`${path}.restartPolicy`, spec.restartPolicy, ["Always", "OnFailure", "Never"]);
  yield* oneOf(`${path}.dnsPolicy`, spec.dnsPolicy, DNS_POLICIES);
  yield* validateLabels(spec.nodeSelector, `${path}.nodeSelector`);
  yield* validatePodSecurity(spec, path);
  if (affinity) yield* validateAffinity(affinity, `${path}.affinity`);
  if (spec.dnsConfig || spec.dnsPolicy === "None") yield* validateDnsConfig(spec, `${path}.dnsConfig`);
  if (spec.readinessGates || spec.schedulingGates) yield* validateGates(spec, path);
  if (spread) yield* validateSpread(spread, `${path}.topologySpreadConstraints`);
  if (spec.hostUsers === false) yield* forbidHostNamespaces(spec, path);
  yield* optionalName(`${path}.serviceAccountName`, spec.serviceAccountName, dnsSubdomain);
  yield* optionalName(`${path}.nodeName`, spec.nodeName, dnsSubdomain);
  yield* inRange(`${path}.activeDeadlineSeconds`, spec.activeDeadlineSeconds, 1, 2 ** 31 - 1);
  yield* optionalName(`${path}.hostname`, spec.hostname, dnsLabel);
  yield* optionalName(`${path}.subdomain`, spec.subdomain, dnsLabel);
  yield* validateTolerations(spec.tolerations, `${path}.tolerations`);
  if (spec.hostAliases) yield* validateHostAliases(spec.hostAliases, `${path}.hostAliases`);
  yield* optionalName(`${path}.priorityClassName`, spec.priorityClassName, dnsSubdomain);
  yield* validateName(`${path}.runtimeClassName`, spec.runtimeClassName, dnsSubdomain);
  if (spec.preemptionPolicy !== undefined)
    yield* requiredOneOf(`${path}.preemptionPolicy`, spec.preemptionPolicy, PREEMPTION_POLICIES);
  if (os) yield* os.name ? oneOf(`${path}.os`, os.name, ["linux", "windows"]) : [required(`${path}.os.name`)];
}

export function* validatePodAnnotations(annotations: Labels | undefined, path: string): FieldErrors {
  const cost = annotations?.[DELETION_COST];
  if (cost !== undefined && !(/^(0|-?[1-9]\d*)$/.test(cost) && Math.abs(Number(cost) + 0.5) < 2 ** 31)) {
    yield invalid(`${path}[${DELETION_COST}]`, cost, "must be a 32bit integer");
  }
}

/** One spec goes from a Deployment to its ReplicaSets, and to those of every member of a fleet. */
const isValid = onceForEach((spec: PodSpec) => [...validatePodSpec(spec, "spec")].length === 0);

export function* validateTemplate({ metadata, spec }: PodTemplateSpec, path: string): FieldErrors {
  // Upstream leaves `metadata` out of these paths.
  yield* validateLabels(metadata.labels, `${path}.labels`);
  yield* validateAnnotations(metadata.annotations, `${path}.annotations`);
  yield* validatePodAnnotations(metadata.annotations, `${path}.annotations`);
  if (!isValid(spec)) yield* validatePodSpec(spec, `${path}.spec`);
  if (spec.ephemeralContainers) {
    yield forbidden(`${path}.spec.ephemeralContainers`, "ephemeral containers not allowed in pod template");
  }
}
