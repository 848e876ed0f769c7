import { dnsSubdomain, type FieldErrors, invalid } from "@orrery/model";
import { isIP, validateIP } from "./addresses.ts";
import { itemsAt, optionalName } from "./basics.ts";

export const BALANCER_POINTS = "status.loadBalancer.ingress";

/** Where the status of a Service or an Ingress says that its load balancer is reached. */
export function* validateBalancerPoints(
  points?: readonly { readonly ip?: string; readonly hostname?: string }[],
): FieldErrors {
  for (const [{ ip, hostname = "" }, at] of itemsAt(BALANCER_POINTS, points)) {
    if (ip) yield* validateIP(`${at}.ip`, ip);
    yield* optionalName(`${at}.hostname`, hostname, dnsSubdomain);
    if (isIP(hostname)) yield invalid(`${at}.hostname`, hostname, "must be a DNS name, not an IP address");
  }
}
