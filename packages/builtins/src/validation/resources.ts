import {
  compareQuantities,
  dnsSubdomain,
  duplicate,
  type FieldErrors,
  forbidden,
  invalid,
  invalidIf,
  type Labels,
  missing,
  own,
  parseQuantity,
  qualifiedName,
  required,
} from "@orrery/model";
import type { PodResourceClaim, PodSpec, ResourceClaim, ResourceRequirements } from "../generated/types.ts";
import { explained, isRepeat, itemsAt, uniqueLabel, validateName } from "./basics.ts";
import { goForm } from "./go-form.ts";

const isHugePages = (name: string): boolean => name.startsWith("hugepages-");
const isExtended = (name: string): boolean => name.includes("/") && !name.includes("kubernetes.io/");
const CONTAINER_RESOURCES = new Set(["cpu", "memory", "ephemeral-storage"]);
const COUNTED =
  /^(pods|services(\.nodeports|\.loadbalancers)?|secrets|configmaps|resourcequotas|replicationcontrollers|persistentvolumeclaims)$/;
const QUOTA_AMOUNT = /^((requests|limits)\.(cpu|memory|ephemeral-storage)|requests\.storage|requests\.hugepages-.*)$/;

const isForContainers = (name: string): boolean => CONTAINER_RESOURCES.has(name) || isHugePages(name);
const isForQuotas = (name: string): boolean => isForContainers(name) || COUNTED.test(name) || QUOTA_AMOUNT.test(name);

export const isFractional = (amount: string): boolean => parseQuantity(amount).nanos % 1_000_000_000n !== 0n;

export function* validateResourceName(path: string, name: string, use?: "containers" | "quota"): FieldErrors {
  if (CONTAINER_RESOURCES.has(name)) return;
  const faults = qualifiedName(name);
  yield* invalidIf(path, name, faults);
  if (name.includes("/") || (use === "containers" ? isForContainers(name) : isForQuotas(name))) return;
  if (faults.length === 0 && !isForQuotas(name) && name !== "storage") {
    yield invalid(path, name, "must be a standard resource type or fully qualified");
  }
  if (use) yield invalid(path, name, `must be a standard resource for ${use}`);
}

export function* validateResourceAmount(path: string, name: string, amount: string): FieldErrors {
  if (amount.startsWith("-")) yield invalid(path, amount, "must be greater than or equal to 0");
  if ((isExtended(name) || COUNTED.test(name)) && isFractional(amount))
    yield invalid(path, amount, "must be an integer");
}

function* validateAmount(path: string, name: string, amount: string): FieldErrors {
  yield* validateResourceName(path, name, "containers");
  yield* validateResourceAmount(path, name, amount);
  const page = /^hugepages-([1-9]\d*[KMG]i)$/.exec(name)?.[1];
  if (isHugePages(name) && (!page || parseQuantity(amount).nanos % parseQuantity(page).nanos !== 0n)) {
    yield invalid(path, amount, `${amount} is not positive integer multiple of ${name}`);
  }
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

export function* validateResourceClaims(claims: readonly PodResourceClaim[], path: string): FieldErrors {
  const names = new Set<string>();
  for (const [claim, at] of itemsAt(path, claims)) {
    const sources = (["resourceClaimName", "resourceClaimTemplateName"] as const).filter((key) => key in claim);
    yield* uniqueLabel(`${at}.name`, claim.name, names);
    if (sources.length !== 1) {
      const why =
        sources.length === 0
          ? "must specify one of: `resourceClaimName`, `resourceClaimTemplateName`"
          : "at most one of `resourceClaimName` or `resourceClaimTemplateName` may be specified";
      yield invalid(at, goForm(claim, "core.v1.PodResourceClaim"), why);
    }
    for (const key of sources) yield* validateName(`${at}.${key}`, claim[key], dnsSubdomain);
  }
}

export function* validateClaimUse(uses: readonly ResourceClaim[], path: string, pod: PodSpec): FieldErrors {
  const known = (pod.resourceClaims ?? []).map(({ name }) => name).filter(Boolean);
  const choices = known.length > 0 ? `: ${known.toSorted().join(", ")}` : " which is empty";
  const seen = new Set<string>();
  for (const [{ name, request }, at] of itemsAt(path, uses)) {
    const use = request ? `${name}/${request}` : name;
    if (!name) yield required(at);
    else if (isRepeat(seen, use)) yield duplicate(at, use);
    else if (!known.includes(name))
      yield explained(missing(at, name), `must be one of the names in pod.spec.resourceClaims${choices}`);
  }
}
