import {
  dnsLabel,
  duplicate,
  type FieldErrors,
  forbidden,
  inRange,
  invalid,
  invalidIf,
  missing,
  oneOf,
  portName,
  required,
} from "@orrery/model";
import type {
  Container,
  ContainerPort,
  PodSpec,
  SeccompProfile,
  SecurityContext,
  VolumeMount,
} from "../generated/types.ts";
import { itemsAt, present, PROTOCOLS, requiredName, validatePortNumber, validateRelativePath } from "./basics.ts";
import { validateEnvFrom, validateEnvVar } from "./environment.ts";
import { forbidProbesAndHooks, validateProbesAndHooks } from "./probes.ts";
import { validateResources } from "./resources.ts";

export const MAX_USER_ID = 2 ** 31 - 1;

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

function* validateMounts(mounts: readonly VolumeMount[], path: string, volumes: ReadonlySet<string>): FieldErrors {
  const mountPaths = new Set<string>();
  for (const [{ name, mountPath, subPath, subPathExpr, mountPropagation }, at] of itemsAt(path, mounts)) {
    yield* present(`${at}.name`, name);
    if (!volumes.has(name)) yield missing(`${at}.name`, name);
    yield* present(`${at}.mountPath`, mountPath);
    if (mountPaths.has(mountPath)) yield invalid(`${at}.mountPath`, mountPath, "must be unique");
    mountPaths.add(mountPath);
    // Upstream leaves the index out of these paths.
    if (subPath) yield* validateRelativePath(`${path}.subPath`, subPath);
    if (subPath && subPathExpr)
      yield invalid(`${at}.subPathExpr`, subPathExpr, "subPathExpr and subPath are mutually exclusive");
    yield* oneOf(`${path}.mountPropagation`, mountPropagation, ["Bidirectional", "HostToContainer", "None"]);
  }
}

export function* validateSeccomp(profile: SeccompProfile | undefined, path: string): FieldErrors {
  if (!profile) return;
  const { type, localhostProfile } = profile;
  if (type === "") yield required(`${path}.type`, "type is required when seccompProfile is set");
  else yield* oneOf(`${path}.type`, type, ["Localhost", "RuntimeDefault", "Unconfined"]);
  if (type === "Localhost" && localhostProfile === undefined) {
    yield required(`${path}.localhostProfile`, "must be set when seccomp type is Localhost");
  }
}

function* validateSecurityContext(context: SecurityContext, path: string): FieldErrors {
  yield* inRange(`${path}.runAsUser`, context.runAsUser, 0, MAX_USER_ID);
  yield* inRange(`${path}.runAsGroup`, context.runAsGroup, 0, MAX_USER_ID);
  yield* validateSeccomp(context.seccompProfile, `${path}.seccompProfile`);
  if (context.allowPrivilegeEscalation !== false) return;
  const conflict = "cannot set `allowPrivilegeEscalation` to false and";
  if (context.privileged) yield invalid(path, context, `${conflict} \`privileged\` to true`);
  if (context.capabilities?.add?.includes("CAP_SYS_ADMIN"))
    yield invalid(path, context, `${conflict} \`capabilities.Add\` CAP_SYS_ADMIN`);
}

function* validateContainer(container: Container, path: string, volumes: ReadonlySet<string>): FieldErrors {
  const { name, image, ports, env, envFrom, volumeMounts, securityContext } = container;
  yield* requiredName(`${path}.name`, name, dnsLabel);
  yield* present(`${path}.image`, image);
  yield* oneOf(`${path}.terminationMessagePolicy`, container.terminationMessagePolicy, [
    "File",
    "FallbackToLogsOnError",
  ]);
  if (ports) yield* validatePorts(ports, `${path}.ports`);
  for (const [variable, at] of itemsAt(`${path}.env`, env)) yield* validateEnvVar(variable, at);
  for (const [source, at] of itemsAt(`${path}.envFrom`, envFrom)) yield* validateEnvFrom(source, at, `${path}.envFrom`);
  if (volumeMounts) yield* validateMounts(volumeMounts, `${path}.volumeMounts`, volumes);
  yield* oneOf(`${path}.imagePullPolicy`, container.imagePullPolicy, ["Always", "IfNotPresent", "Never"]);
  yield* validateResources(container.resources, `${path}.resources`);
  if (securityContext) yield* validateSecurityContext(securityContext, `${path}.securityContext`);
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

export function* validateContainers(spec: PodSpec, path: string, volumes: ReadonlySet<string>): FieldErrors {
  const gracePeriod = spec.terminationGracePeriodSeconds;
  const names = new Set<string>();
  yield* present(`${path}.containers`, spec.containers);
  for (const [container, at] of itemsAt(`${path}.containers`, spec.containers)) {
    yield* validateContainer(container, at, volumes);
    if (names.has(container.name)) yield duplicate(`${at}.name`, container.name);
    names.add(container.name);
    yield* validateProbesAndHooks(container, at, gracePeriod);
    if (container.restartPolicy) yield forbidden(`${at}.restartPolicy`, "may not be set for non-init containers");
  }
  yield* validateHostPorts(spec.containers, `${path}.containers`);

  for (const [container, at] of itemsAt(`${path}.initContainers`, spec.initContainers)) {
    yield* validateContainer(container, at, volumes);
    yield* oneOf(`${at}.restartPolicy`, container.restartPolicy, ["Always"]);
    if (container.name && names.has(container.name)) yield duplicate(`${at}.name`, container.name);
    names.add(container.name);
    const isSidecar = container.restartPolicy === "Always";
    yield* isSidecar ? validateProbesAndHooks(container, at, gracePeriod) : forbidProbesAndHooks(container, at);
  }
}
