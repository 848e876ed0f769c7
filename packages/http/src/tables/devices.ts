import { isDeleting, type KubeObject } from "@orrery/model";
import { count, framed, text } from "./columns.ts";

interface ResourceClaim extends KubeObject {
  readonly status: { readonly allocation?: object; readonly reservedFor?: readonly object[] };
}

interface ResourceSlice extends KubeObject {
  readonly spec: { readonly nodeName?: string; readonly driver: string; readonly pool: { readonly name: string } };
}

function claimState(claim: ResourceClaim): string {
  const { allocation, reservedFor } = claim.status;
  const states = [
    isDeleting(claim) && "deleted",
    allocation && "allocated",
    allocation && count(reservedFor) > 0 && "reserved",
  ];
  return states.filter(Boolean).join(",") || "pending";
}

export const deviceTables = {
  "DeviceClass.resource.k8s.io": framed(),
  "ResourceClaimTemplate.resource.k8s.io": framed(),
  "ResourceClaim.resource.k8s.io": framed<ResourceClaim>(text("State", "How far allocation has come.", claimState)),
  "ResourceSlice.resource.k8s.io": framed<ResourceSlice>(
    text("Node", "The node with the devices.", ({ spec }) => spec.nodeName ?? ""),
    text("Driver", "What publishes them.", ({ spec }) => spec.driver),
    text("Pool", "The pool that they belong to.", ({ spec }) => spec.pool.name),
  ),
};
