import type { Api } from "@orrery/builtins";
import { type KubeObject, qualified } from "@orrery/model";
import {
  count,
  firstThree,
  framed,
  labelsText,
  name,
  NONE,
  selectorText,
  sortedSet,
  table,
  text,
  UNSET,
  wide,
} from "./columns.ts";

interface EndpointSlice extends KubeObject {
  readonly addressType: string;
  readonly ports?: readonly { readonly name?: string; readonly port?: number }[] | null;
  readonly endpoints?: readonly { readonly addresses: readonly string[] }[] | null;
}

interface IPAddress extends KubeObject {
  readonly spec: { readonly parentRef?: Partial<Record<"group" | "resource" | "namespace" | "name", string>> };
}

const balancerAddresses = ({ status }: Api.Service | Api.Ingress): string[] =>
  sortedSet((status.loadBalancer.ingress ?? []).map(({ ip, hostname }) => ip || hostname || ""));

function externalAddresses(service: Api.Service): string {
  const { type, externalName = "", externalIPs = [] } = service.spec;
  if (type === "ExternalName") return externalName;
  if (type !== "LoadBalancer") return externalIPs.join(",") || NONE;
  return [...balancerAddresses(service), ...externalIPs].join(",") || "<pending>";
}

function servicePorts({ spec: { ports = [] } }: Api.Service): string {
  return ports.map(({ port, nodePort, protocol }) => `${port}${nodePort ? `:${nodePort}` : ""}/${protocol}`).join(",");
}

function readyEndpoints({ subsets = [] }: Api.Endpoints): string {
  const endpoints = subsets.flatMap(({ addresses = [], ports = [] }) => {
    if (ports.length === 0) return addresses.map(({ ip }) => ip);
    return ports.flatMap(({ port }) => addresses.map(({ ip }) => `${ip.includes(":") ? `[${ip}]` : ip}:${port}`));
  });
  return subsets.length > 0 ? firstThree(endpoints) : NONE;
}

function ingressHosts({ spec: { rules = [] } }: Api.Ingress): string {
  const hosts = rules.flatMap(({ host }) => host || []);
  const shown = hosts.slice(0, 3).join(",") || "*";
  // Any rule after the third host counts as more, whether it has a host or not.
  const hasMore = rules.slice(0, -1).filter(({ host }) => host).length >= 3;
  return hasMore ? `${shown} + ${rules.length - 3} more...` : shown;
}

function classParameters({ spec: { parameters } }: Api.IngressClass): string {
  return parameters ? `${qualified(parameters.kind, parameters.apiGroup ?? "")}/${parameters.name}` : NONE;
}

function parentOf({ spec: { parentRef } }: IPAddress): string {
  if (!parentRef) return NONE;
  const resource = qualified(parentRef.resource ?? "", parentRef.group ?? "").toLowerCase();
  return [resource, parentRef.namespace, parentRef.name].filter(Boolean).join("/");
}

export const networkingTables = {
  Service: framed<Api.Service>(
    text("Type", "How it is exposed.", ({ spec }) => spec.type ?? ""),
    text("Cluster-IP", "Its address inside the cluster.", ({ spec }) => spec.clusterIPs?.[0] ?? NONE),
    text("External-IP", "Its addresses outside.", externalAddresses),
    text("Port(s)", "Its ports, with their node ports.", (service) => servicePorts(service) || NONE),
    wide(text("Selector", "The labels of its pods.", ({ spec }) => labelsText(spec.selector))),
  ),
  Endpoints: framed<Api.Endpoints>(text("Endpoints", "The addresses that are ready.", readyEndpoints)),
  "EndpointSlice.discovery.k8s.io": framed<EndpointSlice>(
    text("AddressType", "The family of its addresses.", ({ addressType }) => addressType),
    text(
      "Ports",
      "The ports of each endpoint.",
      ({ ports }) => firstThree((ports ?? []).map((it) => String(it.port ?? it.name ?? "*"))) || UNSET,
    ),
    text(
      "Endpoints",
      "Its addresses.",
      ({ endpoints }) => firstThree((endpoints ?? []).flatMap(({ addresses }) => addresses)) || UNSET,
    ),
  ),
  "Ingress.networking.k8s.io": framed<Api.Ingress>(
    text("Class", "Its IngressClass.", ({ spec }) => spec.ingressClassName ?? NONE),
    text("Hosts", "The hosts that it routes.", ingressHosts),
    text("Address", "Where it is reached.", (ingress) => balancerAddresses(ingress).join(",")),
    text("Ports", "The ports that it opens.", ({ spec }) => (count(spec.tls) > 0 ? "80, 443" : "80")),
  ),
  "IngressClass.networking.k8s.io": framed<Api.IngressClass>(
    text("Controller", "What serves the class.", ({ spec }) => spec.controller ?? ""),
    text("Parameters", "The object that configures it.", classParameters),
  ),
  "NetworkPolicy.networking.k8s.io": framed<Api.NetworkPolicy>(
    text("Pod-Selector", "The pods that it governs.", ({ spec }) => selectorText(spec.podSelector)),
  ),
  "IPAddress.networking.k8s.io": table<IPAddress>(name, text("ParentRef", "What holds the address.", parentOf)),
  "ServiceCIDR.networking.k8s.io": framed<KubeObject & { readonly spec: { readonly cidrs?: readonly string[] } }>(
    text("CIDRs", "The ranges for cluster IPs.", ({ spec }) => spec.cidrs?.join(",") ?? ""),
  ),
};
