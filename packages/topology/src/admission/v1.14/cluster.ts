// The Cluster webhook of Cluster API v1.14.
import { asNetwork, type FieldErrors, forbidden, invalid, labelValue, required } from "@orrery/model";
import { classKeyOf, type Cluster, ClusterClass, type ClusterNetwork, type Topology } from "../../api/index.ts";
import { resolveVariables } from "../../variables/index.ts";
import { withLeadingV } from "../../versions/index.ts";
import { denyIfAny, type Webhook } from "../webhook.ts";
import { topologyFaults } from "./topology.ts";

function* networkFaults(network: ClusterNetwork = {}): FieldErrors {
  for (const range of ["pods", "services"] as const) {
    for (const [index, block] of (network[range]?.cidrBlocks ?? []).entries()) {
      if (!asNetwork(block))
        yield invalid(`spec.clusterNetwork.${range}.cidrBlocks[${index}]`, block, `invalid CIDR address: ${block}`);
    }
  }
}

export const webhook: Webhook<Cluster> = {
  withDefaults(request) {
    const { object, old, cluster } = request;
    const { spec }: Partial<Cluster> = object;
    const given: Partial<Topology> = spec?.topology ?? {};
    if (Object.keys(given).length === 0) return object;
    const { classRef = { name: "" }, version = "" } = given;
    if (!classRef.name) denyIfAny("default", request, [required("spec.topology.classRef.name", "cannot be empty")]);

    const prefixed = { ...given, classRef, version: withLeadingV(version) };
    const clusterClass = cluster.read.get(ClusterClass, classKeyOf(object, prefixed));
    const { topology, faults } = clusterClass
      ? resolveVariables(prefixed, clusterClass, old?.spec.topology)
      : { topology: prefixed, faults: [] };
    denyIfAny("default", request, faults);
    return { ...object, spec: { ...spec, topology } };
  },

  *faults(request) {
    const {
      metadata: { name },
      spec: { infrastructureRef, controlPlaneRef, clusterNetwork, topology },
    } = request.object;
    const old = request.old?.spec;
    // Upstream's library has begun to count bytes where that of Kubernetes 1.34 counts characters.
    for (const fault of labelValue(name)) {
      yield invalid("metadata.name", name, `must be a valid label value ${fault.replace(/characters$/, "bytes")}`);
    }
    if (old?.infrastructureRef && !infrastructureRef) yield forbidden("spec.infrastructureRef", "cannot be removed");
    if (!infrastructureRef && !controlPlaneRef && !topology) {
      yield forbidden("spec", "one of spec.controlPlaneRef, spec.infrastructureRef or spec.topology must be set");
    }
    if (old?.controlPlaneRef && !controlPlaneRef) yield forbidden("spec.controlPlaneRef", "cannot be removed");
    yield* networkFaults(clusterNetwork);
    if (topology) yield* topologyFaults(request, topology);
    else if (old?.topology) yield forbidden("spec.topology", "cannot be removed from an existing Cluster");
  },
};
