import type { KindDefinition } from "@orrery/apiserver";
import {
  ApiError,
  dnsSubdomain,
  type FieldErrors,
  invalid,
  type KubeObject,
  pathSegment,
  qualifiedName,
  required,
} from "@orrery/model";
import type { Event } from "../generated/types.ts";
import { immutable, optionalName, present, validateName } from "../validation/basics.ts";
import type { Behaviour } from "./behaviour.ts";

const selectableFields = ({
  involvedObject: about,
  reason = "",
  type = "",
  source,
  reportingComponent = "",
}: Event) => ({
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
});

export const eventBehaviour: Behaviour<Event> = {
  nameSyntax: pathSegment,
  createsOnUpdate: true,
  ignoresPropagation: true,
  allowsAnyFinalizer: true,

  *validate({ metadata, involvedObject: { namespace = "" }, eventTime }) {
    const homes = namespace ? [eventTime ? metadata.namespace : namespace] : ["default", eventTime && "kube-system"];
    if (!homes.includes(metadata.namespace)) {
      yield invalid("involvedObject.namespace", namespace, "does not match event.namespace");
    }
  },

  selectableFields,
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

const FIXED_FIELDS = ["reason", "message", "type", "eventTime", "action", "reportingInstance"] as const;

function* validateNewEvent(event: Event): FieldErrors {
  const { eventTime, type = "", reportingComponent = "" } = event;
  if (eventTime) {
    yield* present("reportingController", reportingComponent);
    yield* validateName("reportingController", reportingComponent, qualifiedName);
    for (const field of ["reportingInstance", "action", "reason"] as const) yield* present(field, event[field]);
  } else yield required("eventTime");
  if (type !== "Normal" && type !== "Warning") yield invalid("type", "", `has invalid value: ${type}`);
}

function* validateEventChange(event: Event, old: Event): FieldErrors {
  yield* immutable("involvedObject", event.involvedObject, old.involvedObject, "core.v1.ObjectReference");
  for (const field of FIXED_FIELDS)
    yield* immutable(field, event[field], old[field], field === "eventTime" ? undefined : "string");
  yield* immutable("reportingController", event.reportingComponent, old.reportingComponent, "string");
}

const asCore = (event: KubeObject) => newEventConversion.store(event, undefined) as Event;

export const newEventBehaviour: Behaviour = {
  selectableFields(event) {
    const { source: _source, reportingComponent, ...fields } = selectableFields(asCore(event));
    const entries = Object.entries(fields).map(([name, value]) => [name.replace("involvedObject", "regarding"), value]);
    return { ...Object.fromEntries(entries), reportingController: reportingComponent };
  },

  validate(shown, old) {
    const faults = [...(old ? validateEventChange(asCore(shown), asCore(old)) : validateNewEvent(asCore(shown)))];
    if (!old) faults.push(...optionalName("metadata.name", shown.metadata.name, dnsSubdomain));
    // Upstream refuses it in the name of the core kind.
    if (faults.length > 0) throw ApiError.invalid({ group: "", kind: "Event" }, shown.metadata.name ?? "", faults);
    return [];
  },
};
