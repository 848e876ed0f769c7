import { dnsSubdomain, type FieldErrors, invalid, required, type Syntax, underscoredSubdomain } from "@orrery/model";
import type { HostAlias, PodSpec } from "../generated/types.ts";
import { validateIP } from "./addresses.ts";
import { itemsAt, validateName } from "./basics.ts";

const MAX_NAMESERVERS = 3;

/** Unlike a host name, a search domain may have underscores and a final dot. */
const searchDomain: Syntax = (name) => (name === "." ? [] : underscoredSubdomain(name.replace(/\.$/, "")));

export function* validateDnsConfig({ dnsPolicy, dnsConfig }: PodSpec, path: string): FieldErrors {
  const { nameservers = [], searches, options } = dnsConfig ?? {};
  if (dnsPolicy === "None" && nameservers.length === 0) {
    yield dnsConfig
      ? required(`${path}.nameservers`, "must provide at least one DNS nameserver when `dnsPolicy` is None")
      : required(path, "must provide `dnsConfig` when `dnsPolicy` is None");
    return;
  }
  if (nameservers.length > MAX_NAMESERVERS) {
    yield invalid(`${path}.nameservers`, nameservers, `must not have more than ${MAX_NAMESERVERS} nameservers`);
  }
  for (const [server, at] of itemsAt(`${path}.nameservers`, nameservers)) yield* validateIP(at, server);
  for (const [domain, at] of itemsAt(`${path}.searches`, searches)) yield* validateName(at, domain, searchDomain);
  for (const [{ name }, at] of itemsAt(`${path}.options`, options)) if (!name) yield required(at, "must not be empty");
}

export function* validateHostAliases(aliases: readonly HostAlias[], path: string): FieldErrors {
  for (const [{ ip, hostnames }, aliasPath] of itemsAt(path, aliases)) {
    yield* validateIP(`${aliasPath}.ip`, ip);
    for (const [name, at] of itemsAt(`${aliasPath}.hostnames`, hostnames)) yield* validateName(at, name, dnsSubdomain);
  }
}
