import { statusPart } from "@orrery/apiserver";
import {
  duplicate,
  equal,
  type FieldErrors,
  forbidden,
  invalid,
  invalidIf,
  labelValue,
  qualifiedName,
} from "@orrery/model";
import type { Node, Taint } from "../generated/types.ts";
import { validateNetwork } from "../validation/addresses.ts";
import { explained, isRepeat, itemsAt, requiredOneOf } from "../validation/basics.ts";
import { goForm } from "../validation/go-form.ts";
import { TAINT_EFFECTS } from "../validation/placement.ts";
import { validateResourceAmount } from "../validation/resources.ts";
import type { Behaviour } from "./behaviour.ts";

function* validateTaints(taints: readonly Taint[] | undefined): FieldErrors {
  const seen = new Set<string>();
  // Upstream reports taints under `metadata`, though they stand in `spec`.
  for (const [{ key, value = "", effect }, at] of itemsAt("metadata.taints", taints)) {
    yield* invalidIf(`${at}.key`, key, qualifiedName(key));
    const faults = labelValue(value);
    if (faults.length > 0) yield invalid(`${at}.value`, value, faults.join(";"));
    yield* requiredOneOf(`${at}.effect`, effect, TAINT_EFFECTS);
    if (isRepeat(seen, `${key} ${effect}`)) {
      yield explained(
        duplicate(at, goForm({ key, value, effect }, "core.v1.Taint")),
        "taints must be unique by key and effect pair",
      );
    }
  }
}

function* validateAmounts({ status }: Node): FieldErrors {
  for (const list of ["capacity", "allocatable"] as const) {
    for (const [name, amount] of Object.entries(status[list] ?? {}))
      yield* validateResourceAmount(`status.${list}.${name}`, name, amount);
  }
}

function* validateStatus(node: Node): FieldErrors {
  yield* validateAmounts(node);
  const seen = new Set<string>();
  for (const [address, at] of itemsAt("status.addresses", node.status.addresses)) {
    if (isRepeat(seen, `${address.type} ${address.address}`))
      yield duplicate(at, goForm(address, "core.v1.NodeAddress"));
  }
}

export const nodeBehaviour: Behaviour<Node> = {
  subresources: { status: statusPart(validateStatus) },
  createsWithStatus: true,
  selectableFields: ({ spec }) => ({ "spec.unschedulable": String(spec.unschedulable ?? false) }),

  *validate(node, old) {
    const { spec } = node;
    yield* validateTaints(spec.taints);
    if (!old) yield* validateAmounts(node);
    for (const [range, at] of itemsAt("spec.podCIDRs", spec.podCIDRs)) yield* validateNetwork(at, range);
    if (old?.spec.podCIDRs && !equal(spec.podCIDRs, old.spec.podCIDRs))
      yield forbidden("spec.podCIDRs", 'node updates may not change podCIDR except from "" to valid');
    if (old?.spec.providerID && spec.providerID !== old.spec.providerID) {
      yield forbidden("spec.providerID", 'node updates may not change providerID except from "" to valid');
    }
  },
};
