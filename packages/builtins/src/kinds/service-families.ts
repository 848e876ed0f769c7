// A simulated cluster has IPv4 alone.
import { duplicate, type FieldErrors, invalid, oneOf } from "@orrery/model";
import type { ServiceSpec } from "../generated/types.ts";
import { ipIn, validateIP } from "../validation/addresses.ts";
import { isRepeat, itemsAt } from "../validation/basics.ts";

const FAMILIES = ["IPv4", "IPv6"];

/** Such a Service is only a name in DNS, so it may have any family. */
const isBare = ({ clusterIP, selector }: ServiceSpec): boolean => clusterIP === "None" && !selector;

/** The faults that keep a Service from getting an address. No others are reported with them. */
export function* validateAddressRequest(spec: ServiceSpec): FieldErrors {
  const { clusterIP, ipFamilies, ipFamilyPolicy } = spec;
  const clusterIPs = spec.clusterIPs ?? (clusterIP ? [clusterIP] : []);
  if (clusterIPs[0] !== clusterIP) {
    const why = clusterIP ? "first value must match `clusterIP`" : "must be empty when `clusterIP` is not specified";
    yield invalid("spec.clusterIPs", clusterIPs, why);
  }
  const seen = new Set<string>();
  for (const [family, at] of itemsAt("spec.ipFamilies", ipFamilies)) {
    yield* oneOf(at, family, FAMILIES);
    if (isRepeat(seen, family)) yield duplicate(at, family);
  }
  yield* oneOf("spec.ipFamilyPolicy", ipFamilyPolicy, ["PreferDualStack", "RequireDualStack", "SingleStack"]);
  for (const [index, address] of clusterIPs.entries()) {
    if (index > 0 || address !== "None") yield* validateIP(`spec.clusterIPs[${index}]`, address);
    else if (clusterIPs.length > 1)
      yield invalid("spec.clusterIPs", clusterIPs, "'None' must be the first and only value");
  }
}

export function* validateFamilies(spec: ServiceSpec): FieldErrors {
  const { clusterIP = "", ipFamilies = [], ipFamilyPolicy: policy = "SingleStack" } = spec;
  if (isBare(spec)) return;
  if (policy === "SingleStack" && ipFamilies.length > 1) {
    yield invalid(
      "spec.ipFamilyPolicy",
      policy,
      "must be 'RequireDualStack' or 'PreferDualStack' when multiple IP families are specified",
    );
  } else if (ipIn(clusterIP)?.width === 128)
    yield invalid("spec.clusterIPs[0]", [clusterIP], "IPv6 is not configured on this cluster");
  else {
    if (policy === "RequireDualStack")
      yield invalid("spec.ipFamilyPolicy", policy, "this cluster is not configured for dual-stack services");
    for (const [family, at] of itemsAt("spec.ipFamilies", ipFamilies)) {
      if (family === "IPv6") yield invalid(at, family, "not configured on this cluster");
    }
  }
}

export function familiesOf(spec: ServiceSpec): Pick<ServiceSpec, "ipFamilies" | "ipFamilyPolicy"> {
  const { ipFamilies = ["IPv4"], ipFamilyPolicy = isBare(spec) ? "RequireDualStack" : "SingleStack" } = spec;
  const hasBoth = isBare(spec) && ipFamilyPolicy !== "SingleStack";
  return { ipFamilies: hasBoth ? [...new Set([...ipFamilies, ...FAMILIES])] : ipFamilies, ipFamilyPolicy };
}
