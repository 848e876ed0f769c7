import { ApiError, type FieldSelector, type KubeObject, type LabelSelector, own, selects } from "@orrery/model";
import { decode } from "@orrery/schema";
import type { Change } from "@orrery/store";
import type { KindDefinition } from "./definition.ts";

/** Which objects of a kind a list or a watch is about. */
export interface Selection {
  /** All namespaces, if left out. */
  readonly namespace?: string;
  readonly labels?: LabelSelector;
  readonly fields?: FieldSelector;
}

/** How the changes of a stored resource look to one watcher. */
export interface Lens {
  readonly resource: string;
  /** Undefined for a change that is none of the watcher's concern. */
  readonly see: (change: Change) => Change | undefined;
}

function fieldsOf({ rules }: KindDefinition, object: KubeObject): Record<string, string> {
  const { name, namespace = "" } = object.metadata;
  return { "metadata.name": name, "metadata.namespace": namespace, ...rules.selectableFields?.(object) };
}

function checkFields(definition: KindDefinition, fields: FieldSelector): void {
  const known = fieldsOf(definition, decode({ metadata: {} }, definition.schema()).value as KubeObject);
  const { rules, namespaced } = definition;
  // A kind with fields of its own lists them all, and a cluster-scoped one leaves the namespace out.
  const lacksNamespace = rules.selectableFields !== undefined && !namespaced;
  const isKnown = (field: string) => Object.hasOwn(known, field) && !(lacksNamespace && field === "metadata.namespace");
  const unknown = fields.find(({ field }) => !isKnown(field))?.field;
  if (unknown === undefined) return;
  throw ApiError.badRequest(
    rules.selectableFields
      ? (rules.unselectable?.(unknown) ?? `field label not supported: ${unknown}`)
      : `${JSON.stringify(unknown)} is not a known field selector: only "metadata.name", "metadata.namespace"`,
  );
}

export function selector(definition: KindDefinition, selection: Selection): (object: KubeObject) => boolean {
  const { namespace, labels = {}, fields = [] } = selection;
  if (fields.length > 0) checkFields(definition, fields);
  return (object) =>
    (!namespace || !definition.namespaced || object.metadata.namespace === namespace) &&
    selects(labels, object.metadata.labels) &&
    fields.every(({ field, value, negated }) => (own(fieldsOf(definition, object), field) === value) !== negated);
}

/** To a watcher with a selector, an object that comes to match is created, and one that ceases to is deleted. */
export function seenThrough(isSelected: (object: KubeObject) => boolean, change: Change): Change | undefined {
  const { type, object, old } = change;
  const [was, is] = [old !== undefined && isSelected(old), isSelected(object)];
  if (type !== "update" || was === is) return is ? change : undefined;
  if (is || !old) return { ...change, type: "create", old: undefined };
  const metadata = { ...old.metadata, resourceVersion: object.metadata.resourceVersion };
  return { ...change, type: "delete", object: { ...old, metadata } };
}
