import "./names.css";
import type { ChangeRow, ObjectRef } from "@orrery/ui-protocol";
import { selectedObject } from "../state.ts";

export const VERBS: Readonly<Record<ChangeRow["type"], string>> = {
  create: "created",
  update: "updated",
  delete: "deleted",
};

export function addressOf({ cluster, kind, namespace, name }: ObjectRef): string {
  return `${kind} ${namespace ? `${namespace}/` : ""}${name} in cluster ${cluster}`;
}

export function ObjectName({ object }: { readonly object: ObjectRef }) {
  return (
    <span class="object-name" title={addressOf(object)}>
      {object.kind} <b>{object.name}</b>
    </span>
  );
}

/** Opens the object in the inspector. */
export function ObjectLink({ object }: { readonly object: ObjectRef }) {
  return (
    <button class="link" onClick={() => (selectedObject.value = object.uid)}>
      <ObjectName object={object} />
    </button>
  );
}

export function Writer({ name }: { readonly name: string }) {
  return <span class="writer">{name}</span>;
}

export function Verb({ type }: { readonly type: ChangeRow["type"] }) {
  return (
    <span class="verb" data-change={type}>
      {VERBS[type]}
    </span>
  );
}

/** "replicaset created Pod web-x7k2p". */
export function ChangeSentence({ change }: { readonly change: ChangeRow }) {
  return (
    <span>
      <Writer name={change.writer} /> <Verb type={change.type} /> <ObjectName object={change.object} />
    </span>
  );
}
