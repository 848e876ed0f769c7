import { validateAnnotations, validateLabels } from "@orrery/apiserver";
import {
  dnsLabel,
  dnsSubdomain,
  type FieldErrors,
  forbidden,
  inRange,
  invalid,
  type Labels,
  oneOf,
  qualifiedName,
  required,
} from "@orrery/model";
import type { PodSpec, PodTemplateSpec } from "../generated/types.ts";
import { itemsAt, optionalName } from "./basics.ts";
import { MAX_USER_ID, validateContainers, validateSeccomp } from "./containers.ts";
import { validateAffinity, validateSpread, validateTolerations } from "./placement.ts";
import { validateVolumes } from "./volumes.ts";

export const DELETION_COST = "controller.kubernetes.io/pod-deletion-cost";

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

function* validateDns({ dnsPolicy, dnsConfig }: PodSpec, path: string): FieldErrors {
  if (dnsPolicy !== "None") return;
  if (!dnsConfig) yield required(`${path}.dnsConfig`, "must provide `dnsConfig` when `dnsPolicy` is None");
  else if (!dnsConfig.nameservers) {
    yield required(
      `${path}.dnsConfig.nameservers`,
      "must provide at least one DNS nameserver when `dnsPolicy` is None",
    );
  }
}

export function* validatePodSpec(spec: PodSpec, path: string): FieldErrors {
  const { securityContext = {}, affinity, topologySpreadConstraints: spread } = spec;
  const volumes = yield* validateVolumes(spec.volumes, `${path}.volumes`);
  yield* validateContainers(spec, path, volumes);
  if (spec.hostNetwork) yield* validateHostNetworkPorts(spec, path);
  yield* oneOf(`${path}.restartPolicy`, spec.restartPolicy, ["Always", "OnFailure", "Never"]);
  yield* oneOf(`${path}.dnsPolicy`, spec.dnsPolicy, DNS_POLICIES);
  yield* validateLabels(spec.nodeSelector, `${path}.nodeSelector`);
  for (const id of ["fsGroup", "runAsUser", "runAsGroup"] as const) {
    yield* inRange(`${path}.securityContext.${id}`, securityContext[id], 0, MAX_USER_ID);
  }
  yield* validateSeccomp(securityContext.seccompProfile, `${path}.securityContext.seccompProfile`);
  if (affinity) yield* validateAffinity(affinity, `${path}.affinity`);
  yield* validateDns(spec, path);
  for (const [{ conditionType }, at] of itemsAt(`${path}.readinessGates`, spec.readinessGates)) {
    yield* optionalName(`${at}.conditionType`, conditionType, qualifiedName);
  }
  if (spread) yield* validateSpread(spread, `${path}.topologySpreadConstraints`);
  yield* optionalName(`${path}.serviceAccountName`, spec.serviceAccountName, dnsSubdomain);
  yield* optionalName(`${path}.nodeName`, spec.nodeName, dnsSubdomain);
  yield* inRange(`${path}.activeDeadlineSeconds`, spec.activeDeadlineSeconds, 1, 2 ** 31 - 1);
  yield* optionalName(`${path}.hostname`, spec.hostname, dnsLabel);
  yield* optionalName(`${path}.subdomain`, spec.subdomain, dnsLabel);
  yield* validateTolerations(spec.tolerations, `${path}.tolerations`);
  yield* optionalName(`${path}.priorityClassName`, spec.priorityClassName, dnsSubdomain);
}

export function* validatePodAnnotations(annotations: Labels | undefined, path: string): FieldErrors {
  const cost = annotations?.[DELETION_COST];
  if (cost !== undefined && !(/^(0|-?[1-9]\d*)$/.test(cost) && Math.abs(Number(cost) + 0.5) < 2 ** 31)) {
    yield invalid(`${path}[${DELETION_COST}]`, cost, "must be a 32bit integer");
  }
}

export function* validateTemplate({ metadata, spec }: PodTemplateSpec, path: string): FieldErrors {
  // Upstream leaves `metadata` out of these paths.
  yield* validateLabels(metadata.labels, `${path}.labels`);
  yield* validateAnnotations(metadata.annotations, `${path}.annotations`);
  yield* validatePodAnnotations(metadata.annotations, `${path}.annotations`);
  yield* validatePodSpec(spec, `${path}.spec`);
  if (spec.ephemeralContainers) {
    yield forbidden(`${path}.spec.ephemeralContainers`, "ephemeral containers not allowed in pod template");
  }
}
