// A control plane may be of a user's kind, whose schema lets it hold anything. A field of the contract that has the
// wrong type counts as absent, so whichever controller keeps that field writes it anew.
import { isList, isRecord, type JsonRecord, type KubeObject, valueAt } from "@orrery/model";
import type { Cluster, ControlPlane } from "./api/index.ts";
import { referent, type View } from "./references.ts";

const hasTexts = (value: unknown, ...fields: string[]): boolean =>
  fields.map((field) => valueAt(value, [field])).every((text) => typeof text === "string" && text !== "");

const withVersionChecked = (part: JsonRecord): JsonRecord =>
  hasTexts(part, "version") ? part : { ...part, version: undefined };

function checkedSpec(spec: JsonRecord): JsonRecord {
  const ref = valueAt(spec, ["machineTemplate", "spec", "infrastructureRef"]);
  const isSound = ref === undefined || hasTexts(ref, "apiGroup", "kind", "name");
  return withVersionChecked(isSound ? spec : { ...spec, machineTemplate: undefined });
}

function checkedStatus(status: JsonRecord): JsonRecord {
  const { conditions } = status;
  const isSound = isList(conditions) && conditions.every((condition) => hasTexts(condition, "type", "status"));
  return withVersionChecked(isSound ? status : { ...status, conditions: undefined });
}

export const asControlPlane = ({ spec, status, ...object }: KubeObject): ControlPlane => ({
  ...object,
  spec: checkedSpec(isRecord(spec) ? spec : {}),
  status: isRecord(status) ? checkedStatus(status) : undefined,
});

export function controlPlaneOf(view: View, cluster: Cluster): ControlPlane | undefined {
  const found = referent(view, cluster, cluster.spec.controlPlaneRef);
  return found && asControlPlane(found);
}
