import { dnsLabel, duplicate, type FieldErrors, invalid, invalidIf, oneOf, portName, required } from "@orrery/model";
import type { Container, ContainerPort, ContainerResizePolicy, PodSpec } from "../generated/types.ts";
import { isRepeat, itemsAt, present, PROTOCOLS, requiredName, requiredOneOf, validatePortNumber } from "./basics.ts";
import { validateEnvFrom, validateEnvVar } from "./environment.ts";
import { validateDevices, validateMounts } from "./mounts.ts";
import { forbidProbesAndHooks, validateProbesAndHooks } from "./probes.ts";
import { validateClaimUse, validateResources } from "./resources.ts";
import { validateContainerSecurity } from "./security.ts";
import type { Mountable } from "./volumes.ts";

function* validatePorts(ports: readonly ContainerPort[], path: string): FieldErrors {
  const names = new Set<string>();
  for (const [{ name, containerPort, hostPort, protocol }, at] of itemsAt(path, ports)) {
    if (name) {
      const faults = portName(name);
      yield* invalidIf(`${at}.name`, name, faults);
      if (faults.length === 0 && names.has(name)) yield duplicate(`${at}.name`, name);
      names.add(name);
    }
    if (containerPort === 0) yield required(`${at}.containerPort`);
    else yield* validatePortNumber(`${at}.containerPort`, containerPort);
    yield* validatePortNumber(`${at}.hostPort`, hostPort);
    yield* oneOf(`${at}.protocol`, protocol, PROTOCOLS);
  }
}

function* validateResizePolicy(policies: readonly ContainerResizePolicy[], path: string, pod: PodSpec): FieldErrors {
  const resources = new Set<string>();
  for (const [{ resourceName, restartPolicy }, at] of itemsAt(path, policies)) {
    if (isRepeat(resources, resourceName)) yield duplicate(at, resourceName);
    yield* requiredOneOf(path, resourceName, ["cpu", "memory"]);
    yield* requiredOneOf(path, restartPolicy, ["NotRequired", "RestartContainer"]);
    if (pod.restartPolicy === "Never" && restartPolicy !== "NotRequired") {
      yield invalid(path, restartPolicy, "must be 'NotRequired' when `restartPolicy` is 'Never'");
    }
  }
}

export function* validateContainer(container: Container, path: string, pod: PodSpec, volumes: Mountable): FieldErrors {
  const { name, image, ports, env, envFrom, volumeMounts, volumeDevices, resources, resizePolicy, securityContext } =
    container;
  yield* requiredName(`${path}.name`, name, dnsLabel);
  yield* present(`${path}.image`, image);
  yield* oneOf(`${path}.terminationMessagePolicy`, container.terminationMessagePolicy, [
    "File",
    "FallbackToLogsOnError",
  ]);
  if (ports) yield* validatePorts(ports, `${path}.ports`);
  for (const [variable, at] of itemsAt(`${path}.env`, env)) yield* validateEnvVar(variable, at);
  for (const [source, at] of itemsAt(`${path}.envFrom`, envFrom)) yield* validateEnvFrom(source, at, `${path}.envFrom`);
  if (volumeMounts) yield* validateMounts(container, `${path}.volumeMounts`, volumes);
  if (volumeDevices) yield* validateDevices(volumeDevices, `${path}.volumeDevices`, volumes);
  yield* oneOf(`${path}.imagePullPolicy`, container.imagePullPolicy, ["Always", "IfNotPresent", "Never"]);
  yield* validateResources(resources, `${path}.resources`);
  if (resources.claims) yield* validateClaimUse(resources.claims, `${path}.resources.claims`, pod);
  if (resizePolicy) yield* validateResizePolicy(resizePolicy, `${path}.resizePolicy`, pod);
  if (securityContext) yield* validateContainerSecurity(securityContext, `${path}.securityContext`);
}

function* validateHostPorts(containers: readonly Container[], path: string): FieldErrors {
  const taken = new Set<string>();
  for (const [{ ports }, containerPath] of itemsAt(path, containers)) {
    for (const [{ hostPort, hostIP = "", protocol }, at] of itemsAt(`${containerPath}.ports`, ports)) {
      const claim = `${protocol}/${hostIP}/${hostPort}`;
      if (hostPort && taken.has(claim)) yield duplicate(`${at}.hostPort`, claim);
      taken.add(claim);
    }
  }
}

export function* validateContainers(spec: PodSpec, path: string, volumes: Mountable): FieldErrors {
  const gracePeriod = spec.terminationGracePeriodSeconds;
  const names = new Set<string>();
  yield* present(`${path}.containers`, spec.containers);
  for (const [container, at] of itemsAt(`${path}.containers`, spec.containers)) {
    yield* validateContainer(container, at, spec, volumes);
    if (names.has(container.name)) yield duplicate(`${at}.name`, container.name);
    names.add(container.name);
    yield* validateProbesAndHooks(container, at, gracePeriod);
  }
  yield* validateHostPorts(spec.containers, `${path}.containers`);

  for (const [container, at] of itemsAt(`${path}.initContainers`, spec.initContainers)) {
    yield* validateContainer(container, at, spec, volumes);
    if (container.name && names.has(container.name)) yield duplicate(`${at}.name`, container.name);
    names.add(container.name);
    yield* validateHostPorts([container], `${path}.initContainers`);
    const isSidecar = container.restartPolicy === "Always";
    yield* isSidecar ? validateProbesAndHooks(container, at, gracePeriod) : forbidProbesAndHooks(container, at);
  }
}
