import { validateLabelSelector } from "@orrery/apiserver";
import { type FieldErrors, forbidden, invalid, isInNetwork, oneOf, required, unmapped } from "@orrery/model";
import type {
  IPBlock,
  NetworkPolicy,
  NetworkPolicyEgressRule,
  NetworkPolicyIngressRule,
  NetworkPolicyPeer,
  NetworkPolicyPort,
} from "../generated/types.ts";
import { networkIn, validateNetwork } from "../validation/addresses.ts";
import { itemsAt, specChanged, validatePort, validatePortNumber } from "../validation/basics.ts";
import type { Behaviour } from "./behaviour.ts";

function* validatePolicyPort({ protocol, port, endPort }: NetworkPolicyPort, path: string): FieldErrors {
  yield* oneOf(`${path}.protocol`, protocol, ["TCP", "UDP", "SCTP"]);
  if (port !== undefined) yield* validatePort(`${path}.port`, port);
  if (endPort === undefined) return;
  const at = `${path}.endPort`;
  if (port === undefined) yield invalid(at, endPort, "may not be specified when `port` is not specified");
  else if (typeof port === "string") yield invalid(at, endPort, "may not be specified when `port` is non-numeric");
  else {
    if (endPort < port) yield invalid(at, port, "must be greater than or equal to `port`");
    yield* validatePortNumber(at, endPort);
  }
}

function* validateBlock({ cidr, except }: IPBlock, path: string): FieldErrors {
  yield* cidr ? validateNetwork(`${path}.cidr`, cidr) : [required(`${path}.cidr`)];
  const whole = networkIn(cidr);
  if (!whole) return;
  for (const [text, at] of itemsAt(`${path}.except`, except)) {
    const part = networkIn(text);
    if (!part) yield* validateNetwork(at, text);
    else if (part.prefix <= whole.prefix || !isInNetwork(unmapped(part.address), whole))
      yield invalid(at, text, "must be a strict subset of `cidr`");
  }
}

function* validatePeer({ podSelector, namespaceSelector, ipBlock }: NetworkPolicyPeer, path: string): FieldErrors {
  yield* validateLabelSelector(podSelector, `${path}.podSelector`);
  yield* validateLabelSelector(namespaceSelector, `${path}.namespaceSelector`);
  if (ipBlock) yield* validateBlock(ipBlock, `${path}.ipBlock`);
  const hasSelector = podSelector ?? namespaceSelector;
  if (!hasSelector && !ipBlock) yield required(path, "must specify a peer");
  if (hasSelector && ipBlock) yield forbidden(path, "may not specify both ipBlock and another peer");
}

export const networkPolicyBehaviour: Behaviour<NetworkPolicy> = {
  raisesGeneration: specChanged,

  *validate({ spec }) {
    yield* validateLabelSelector(spec.podSelector, "spec.podSelector");
    for (const [direction, peers] of [
      ["ingress", "from"],
      ["egress", "to"],
    ] as const) {
      for (const [rule, path] of itemsAt<NetworkPolicyIngressRule & NetworkPolicyEgressRule>(
        `spec.${direction}`,
        spec[direction],
      )) {
        for (const [port, at] of itemsAt(`${path}.ports`, rule.ports)) yield* validatePolicyPort(port, at);
        for (const [peer, at] of itemsAt(`${path}.${peers}`, rule[peers])) yield* validatePeer(peer, at);
      }
    }
    if ((spec.policyTypes?.length ?? 0) > 2)
      return yield invalid("spec.policyTypes", spec.policyTypes, "may not specify more than two policyTypes");
    for (const [type, at] of itemsAt("spec.policyTypes", spec.policyTypes))
      yield* oneOf(at, type, ["Ingress", "Egress"]);
  },
};
