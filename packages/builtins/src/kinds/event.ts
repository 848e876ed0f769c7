import type { KindDefinition } from "@orrery/apiserver";
import { invalid, type JsonRecord, type KubeObject, required } from "@orrery/model";
import type { Event } from "../generated/types.ts";
import type { Behaviour } from "./behaviour.ts";

export const eventBehaviour: Behaviour<Event> = {
  createsOnUpdate: true,

  *validate({ metadata, involvedObject: { namespace = "" }, eventTime }) {
    if (!eventTime && (namespace || "default") !== metadata.namespace) {
      yield invalid("involvedObject.namespace", namespace, "does not match event.namespace");
    }
  },

  selectableFields: ({ involvedObject: about, reason = "", type = "", source, reportingComponent }) => ({
    "involvedObject.kind": about.kind ?? "",
    "involvedObject.namespace": about.namespace ?? "",
    "involvedObject.name": about.name ?? "",
    "involvedObject.uid": about.uid ?? "",
    "involvedObject.apiVersion": about.apiVersion ?? "",
    "involvedObject.resourceVersion": about.resourceVersion ?? "",
    "involvedObject.fieldPath": about.fieldPath ?? "",
    source: source.component ?? reportingComponent,
    reportingComponent,
    reason,
    type,
  }),
};

/** The fields of a core Event that events.k8s.io calls otherwise. */
const RENAMED = [
  ["involvedObject", "regarding"],
  ["message", "note"],
  ["source", "deprecatedSource"],
  ["firstTimestamp", "deprecatedFirstTimestamp"],
  ["lastTimestamp", "deprecatedLastTimestamp"],
  ["count", "deprecatedCount"],
  ["reportingComponent", "reportingController"],
] as const;

function renamed(event: KubeObject, names: ReadonlyMap<string, string>): KubeObject {
  const entries = Object.entries(event).map(([key, value]) => [names.get(key) ?? key, value] as const);
  return { ...Object.fromEntries(entries), apiVersion: event.apiVersion, kind: event.kind, metadata: event.metadata };
}

export const newEventConversion: Omit<NonNullable<KindDefinition["storedAs"]>, "kind"> = {
  show: (event) => renamed(event, new Map(RENAMED)),
  store: (event) => renamed(event, new Map(RENAMED.map(([core, modern]) => [modern, core]))),
};

export const newEventBehaviour: Behaviour<KubeObject & JsonRecord> = {
  validate: (event, old) => (old || event.eventTime ? [] : [required("eventTime")]),
};
