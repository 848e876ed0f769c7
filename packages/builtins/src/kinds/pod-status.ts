import { dnsSubdomain, type FieldErrors, invalid, qualifiedName } from "@orrery/model";
import type { Pod } from "../generated/types.ts";
import { validateIP } from "../validation/addresses.ts";
import { immutable, itemsAt, optionalName, validateName } from "../validation/basics.ts";

const STANDARD_CONDITIONS = new Set([
  "PodScheduled",
  "PodReadyToStartContainers",
  "Initialized",
  "ContainersReady",
  "Ready",
]);

function* validateAddresses(path: string, addresses: readonly { readonly ip: string }[] = []): FieldErrors {
  for (const [{ ip }, at] of itemsAt(path, addresses)) yield* validateIP(at, ip);
  if (addresses.length > 1 && new Set(addresses.map(({ ip }) => ip.includes(":"))).size < addresses.length) {
    yield invalid(
      path,
      addresses.map(({ ip }) => ({ IP: ip })),
      "may specify no more than one IP for each IP family",
    );
  }
}

/** No write is more frequent than a pod's status, so what has not changed is not judged again. */
export function* validatePodStatus({ status }: Pod, { status: old }: Pod): FieldErrors {
  const { conditions, nominatedNodeName, observedGeneration = 0, qosClass, podIPs, hostIP, hostIPs } = status;
  for (const [index, { type }] of conditions?.entries() ?? []) {
    if (!STANDARD_CONDITIONS.has(type)) yield* validateName(`status.conditions[${index}].Type`, type, qualifiedName);
  }
  if (nominatedNodeName) yield* optionalName("status.nominatedNodeName", nominatedNodeName, dnsSubdomain);
  if (observedGeneration < 0)
    yield invalid("status.observedGeneration", observedGeneration, "must be a non-negative integer");
  if (qosClass !== old.qosClass) yield* immutable("status.qosClass", qosClass, old.qosClass);
  if (podIPs !== old.podIPs) yield* validateAddresses("status.podIPs", podIPs);
  if (hostIPs?.[0] && hostIPs[0].ip !== hostIP)
    yield invalid("status.hostIPs[0].ip", hostIPs[0].ip, "must be equal to `hostIP`");
  if (hostIPs !== old.hostIPs) yield* validateAddresses("status.hostIPs", hostIPs);
}
