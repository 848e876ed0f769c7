// What a fleet that is drawn in outline counts instead of showing.
import type { Branch, Health, TreeItem } from "@orrery/ui-protocol";

/** The uids of the objects that are shown in any case. */
export type InView = readonly (string | undefined)[];

/** These are what their owners are for. */
const PRODUCTS = new Set(["Pod", "ResourceBinding", "ClusterResourceBinding", "Work"]);

function isPassive(item: TreeItem, inView: InView): boolean {
  return item.type === "object" && item.health === "plain" && isPart(item, inView);
}

/** Something that only serves its owner, such as a template or a Secret, and has nothing to report. */
export function isPart(item: TreeItem, inView: InView): item is Branch {
  if (item.type === "fold") return false;
  const { object, health, hasNameProblem, children } = item;
  const standsOut = PRODUCTS.has(object.kind) || health === "failing" || hasNameProblem || inView.includes(object.uid);
  return !standsOut && children.every((child) => isPassive(child, inView));
}

/** The health of each part of an owner, and of all that those own. */
export function healthsOfParts({ children }: Branch, inView: InView): Health[] {
  const parts = children.filter((child) => isPart(child, inView));
  return parts.flatMap((part) => [part.health, ...healthsOfParts(part, inView)]);
}
