// What a namespace that is being deleted says of its content, in upstream's words.
import type { NamespaceCondition } from "@orrery/builtins";
import { compareText, conditionStatus, groupBy } from "@orrery/model";
import type { Found } from "../all-kinds.ts";

const condition = (type: string, holds: boolean, reason: string, message: string): NamespaceCondition => ({
  type: `Namespace${type}`,
  status: conditionStatus(holds),
  reason,
  message,
});

const NO_FAILURES = [
  condition("DeletionDiscoveryFailure", false, "ResourcesDiscovered", "All resources successfully discovered"),
  condition(
    "DeletionGroupVersionParsingFailure",
    false,
    "ParsedGroupVersions",
    "All legacy kube types successfully parsed",
  ),
  condition(
    "DeletionContentFailure",
    false,
    "ContentDeleted",
    "All content successfully deleted, may be waiting on finalization",
  ),
];

/** Such as `pods. has 2 resource instances`. */
const tallied = (names: readonly string[], verb: "has" | "in"): string =>
  [...groupBy(names, (name) => name)]
    .map(([name, { length }]) => `${name} ${verb} ${length} resource instances`)
    .toSorted(compareText)
    .join(", ");

function contentRemaining(content: readonly Found[]): NamespaceCondition {
  const type = "ContentRemaining";
  const resources = content.map(({ kind }) => `${kind.plural}.${kind.group}`);
  if (resources.length === 0) return condition(type, false, "ContentRemoved", "All content successfully removed");
  return condition(type, true, "SomeResourcesRemain", `Some resources are remaining: ${tallied(resources, "has")}`);
}

function finalizersRemaining(content: readonly Found[]): NamespaceCondition {
  const type = "FinalizersRemaining";
  const finalizers = content.flatMap(({ object }) => object.metadata.finalizers ?? []);
  if (finalizers.length === 0)
    return condition(type, false, "ContentHasNoFinalizers", "All content-preserving finalizers finished");
  const message = `Some content in the namespace has finalizers remaining: ${tallied(finalizers, "in")}`;
  return condition(type, true, "SomeFinalizersRemain", message);
}

export const conditionsFor = (content: readonly Found[]): NamespaceCondition[] => [
  ...NO_FAILURES,
  contentRemaining(content),
  finalizersRemaining(content),
];
