import { equal, without } from "@orrery/model";
import { filled, rounded } from "./filling.ts";
import type * as Api from "../generated/types.ts";

const HOST = String.raw`[a-zA-Z0-9]+(?:(?:\.|-+)[a-zA-Z0-9]+)*(?::\d+)?`;
const COMPONENT = "[a-z0-9]+(?:(?:[._]|__|-+)[a-z0-9]+)*";
const DIGEST = "sha256:[0-9a-f]{64}|sha384:[0-9a-f]{96}|sha512:[0-9a-f]{128}";
const LATEST_IMAGE = new RegExp(`^(?:${HOST}/)?${COMPONENT}(?:/${COMPONENT})*(?::latest(?:@(?:${DIGEST}))?)?$`);
const LONGEST_IMAGE = 400;

/** A well-formed image that names the tag `latest`, or neither a tag nor a digest. */
const isLatest = (image: string): boolean => image.length <= LONGEST_IMAGE && LATEST_IMAGE.test(image);

function withPullPolicy(container: Api.Container): Api.Container {
  if (container.imagePullPolicy) return container;
  return { ...container, imagePullPolicy: isLatest(container.image ?? "") ? "Always" : "IfNotPresent" };
}

/** `stopSignal` is off in Kubernetes 1.34, and takes with it a lifecycle that held nothing else. */
function withoutStopSignal(container: Api.Container): Api.Container {
  if (container.lifecycle?.stopSignal === undefined) return container;
  const { postStart, preStop } = container.lifecycle;
  return { ...container, lifecycle: postStart || preStop ? { postStart, preStop } : undefined };
}

export const completeContainer = (container: Api.Container) => withPullPolicy(withoutStopSignal(container));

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

export function podSpec(given: Api.PodSpec): Api.PodSpec {
  const spec = rounded(withoutGatedFeatures(given), "overhead");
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

function allWithImpliedValues<List extends readonly Api.Container[] | undefined>(list: List, spec: Api.PodSpec) {
  const completed = list?.map((each) => withImpliedValues(each, spec));
  return !completed || equal(completed, list) ? list : completed;
}

/** A pod's own limit is also its request, for a resource that none of its containers requests. */
function podResources({
  resources,
  containers,
  initContainers = [],
}: Pick<Api.PodSpec, "resources" | "containers" | "initContainers">): Api.PodSpec["resources"] {
  if (!resources?.limits) return resources;
  const requested = [...(containers ?? []), ...initContainers].flatMap((each) =>
    Object.keys(each.resources.requests ?? {}),
  );
  return { ...resources, requests: { ...without(resources.limits, ...requested), ...resources.requests } };
}

/** A pod gets these, and a template does not. */
export function pod(given: Api.Pod): Api.Pod {
  const { spec } = given;
  const containers = allWithImpliedValues(spec.containers, spec);
  const initContainers = allWithImpliedValues(spec.initContainers, spec);
  const resources = podResources({ resources: spec.resources, containers, initContainers });
  const { terminationGracePeriodSeconds: grace, enableServiceLinks } = spec;
  const isSame = containers === spec.containers && initContainers === spec.initContainers;
  if (isSame && equal(resources, spec.resources) && grace >= 0 && enableServiceLinks !== undefined) return given;
  const settings = {
    terminationGracePeriodSeconds: grace < 0 ? 1 : grace,
    enableServiceLinks: enableServiceLinks ?? true,
  };
  return { ...given, spec: { ...spec, containers, initContainers, resources, ...settings } };
}

export function podStatus(status: Api.PodStatus): Api.PodStatus {
  const { podIP, podIPs } = status;
  if (podIP === podIPs?.[0]?.ip) return status;
  return podIP ? { ...status, podIPs: [{ ip: podIP }] } : { ...status, podIP: podIPs?.[0]?.ip };
}
