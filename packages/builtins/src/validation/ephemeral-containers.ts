import { duplicate, equal, type FieldErrors, forbidden, goQuote, missing } from "@orrery/model";
import type { Container, EphemeralContainer, PodSpec } from "../generated/types.ts";
import { isRepeat, itemsAt } from "./basics.ts";
import { validateContainer } from "./containers.ts";
import type { Mountable } from "./volumes.ts";

const NOT_FOR_EPHEMERAL = "cannot be set for an Ephemeral Container";
const FORBIDDEN_FIELDS = [
  "ports",
  "resources",
  "resizePolicy",
  "livenessProbe",
  "readinessProbe",
  "startupProbe",
  "lifecycle",
] as const;

function* forbidGuarantees(container: EphemeralContainer, path: string): FieldErrors {
  for (const field of FORBIDDEN_FIELDS) {
    const isSet = field === "resources" ? !equal(container.resources, {}) : container[field];
    if (isSet) yield forbidden(`${path}.${field}`, NOT_FOR_EPHEMERAL);
  }
  for (const [mount, at] of itemsAt(`${path}.volumeMounts`, container.volumeMounts)) {
    for (const field of ["subPath", "subPathExpr"] as const)
      if (mount[field]) yield forbidden(`${at}.${field}`, NOT_FOR_EPHEMERAL);
  }
}

export function* validateEphemeralContainers(spec: PodSpec, path: string, volumes: Mountable): FieldErrors {
  const targets = [...(spec.containers ?? []), ...(spec.initContainers ?? [])].map(({ name }) => name);
  const names = new Set(targets);
  for (const [container, at] of itemsAt(path, spec.ephemeralContainers)) {
    const { name, targetContainerName: target } = container;
    yield* validateContainer(container as Container, at, spec, volumes);
    if (isRepeat(names, name)) yield duplicate(`${at}.name`, name);
    if (target && !targets.includes(target)) yield missing(`${at}.targetContainerName`, target);
    yield* forbidGuarantees(container, at);
  }
}

/** Ephemeral containers can only be added. */
export function* validateEphemeralChange(spec: PodSpec, old: PodSpec): FieldErrors {
  for (const before of old.ephemeralContainers ?? []) {
    const after = spec.ephemeralContainers?.findLast(({ name }) => name === before.name);
    if (equal(after, before)) continue;
    const why = `existing ephemeral containers ${goQuote(before.name)} may not be ${after ? "changed" : "removed"}\n`;
    yield forbidden("spec.ephemeralContainers", why);
  }
}
