import {
  compareQuantities,
  type FieldErrors,
  forbidden,
  invalid,
  invalidIf,
  type Labels,
  milliValue,
  own,
  qualifiedName,
  required,
} from "@orrery/model";
import type { ResourceRequirements } from "../generated/types.ts";

const isHugePages = (name: string): boolean => name.startsWith("hugepages-");
const isExtended = (name: string): boolean => name.includes("/") && !name.includes("kubernetes.io/");
const CONTAINER_RESOURCES = new Set(["cpu", "memory", "ephemeral-storage"]);
const OTHER_STANDARD = /^(pods|services(\.\w+)?|secrets|configmaps|storage|(requests|limits)\.[\w-]+)$/;

function* validateAmount(path: string, name: string, amount: string): FieldErrors {
  const faults = qualifiedName(name);
  yield* invalidIf(path, name, faults);
  if (!name.includes("/") && !CONTAINER_RESOURCES.has(name) && !isHugePages(name)) {
    if (faults.length === 0 && !OTHER_STANDARD.test(name)) {
      yield invalid(path, name, "must be a standard resource type or fully qualified");
    }
    yield invalid(path, name, "must be a standard resource for containers");
  }
  if (amount.startsWith("-")) yield invalid(path, amount, "must be greater than or equal to 0");
  if (isExtended(name) && milliValue(amount) % 1000 !== 0) yield invalid(path, amount, "must be an integer");
}

function* validateRequest(path: string, name: string, request: string, limits: Labels | undefined): FieldErrors {
  const limit = own(limits, name);
  const mayOvercommit = !isExtended(name) && !isHugePages(name);
  if (limit === undefined) {
    if (!mayOvercommit) yield required(`${path}.limits`, "Limit must be set for non overcommitable resources");
  } else if (!mayOvercommit && compareQuantities(request, limit) !== 0) {
    yield invalid(`${path}.requests`, request, `must be equal to ${name} limit of ${limit}`);
  } else if (compareQuantities(request, limit) > 0) {
    yield invalid(`${path}.requests`, request, `must be less than or equal to ${name} limit of ${limit}`);
  }
}

export function* validateResources({ limits, requests }: ResourceRequirements, path: string): FieldErrors {
  if (!limits && !requests) return;
  for (const [name, amount] of Object.entries(limits ?? {}))
    yield* validateAmount(`${path}.limits[${name}]`, name, amount);
  for (const [name, amount] of Object.entries(requests ?? {})) {
    yield* validateAmount(`${path}.requests[${name}]`, name, amount);
    yield* validateRequest(path, name, amount, limits);
  }
  const names = Object.keys({ ...limits, ...requests });
  if (names.some(isHugePages) && !names.includes("cpu") && !names.includes("memory")) {
    yield forbidden(path, "HugePages require cpu or memory");
  }
}
