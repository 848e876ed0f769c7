import {
  type FieldErrors,
  forbidden,
  invalid,
  invalidIf,
  labelValue,
  oneOf,
  qualifiedName,
  required,
} from "@orrery/model";
import type { Node, Taint } from "../generated/types.ts";
import { itemsAt } from "../validation/basics.ts";
import { TAINT_EFFECTS } from "../validation/placement.ts";
import type { Behaviour } from "./behaviour.ts";

function* validateTaints(taints: readonly Taint[] | undefined): FieldErrors {
  const seen = new Set<string>();
  // Upstream reports taints under `metadata`, though they stand in `spec`.
  for (const [{ key, value = "", effect }, at] of itemsAt("metadata.taints", taints)) {
    yield* invalidIf(`${at}.key`, key, qualifiedName(key));
    const faults = labelValue(value);
    if (faults.length > 0) yield invalid(`${at}.value`, value, faults.join(";"));
    yield* effect ? oneOf(`${at}.effect`, effect, TAINT_EFFECTS) : [required(`${at}.effect`)];
    if (seen.has(`${key} ${effect}`)) {
      const shown = JSON.stringify({ Key: key, Value: value, Effect: effect, TimeAdded: null });
      yield {
        reason: "FieldValueDuplicate",
        field: at,
        message: `Duplicate value: ${shown}: taints must be unique by key and effect pair`,
      };
    }
    seen.add(`${key} ${effect}`);
  }
}

export const nodeBehaviour: Behaviour<Node> = {
  createsWithStatus: true,
  rechecksMetadata: true,
  selectableFields: ({ spec }) => ({ "spec.unschedulable": String(spec.unschedulable ?? false) }),

  *validate({ spec }, old) {
    yield* validateTaints(spec.taints);
    if (old?.spec.providerID && spec.providerID !== old.spec.providerID) {
      yield forbidden("spec.providerID", 'node updates may not change providerID except from "" to valid');
    }
  },
};
