// The values that v1beta1 writes in another way.
import { flag, mapOf, struct, text } from "@orrery/crd";
import { groupOf, isList, isRecord, parseDuration, SECOND, sortedEntries, valueAt, without } from "@orrery/model";
import type { Endpoint, FailureDomain, ObjectRef, TemplateRef } from "../api/common.ts";
import { type Mapping, unchanged } from "./mapping.ts";

const DURATION = /^(0|([0-9]{1,6}(\.[0-9]+)?(ms|[hms]))+)$/;

/** Go's `1h30m0s`, and whole seconds. */
export const duration: Mapping = {
  up(old) {
    if (typeof old !== "string" || !DURATION.test(old)) return undefined;
    return old === "0" ? 0 : Math.floor(parseDuration(old) / SECOND);
  },
  down(value) {
    const seconds = Number(value);
    const hours = seconds >= 3600 ? `${Math.floor(seconds / 3600)}h` : "";
    const minutes = seconds >= 60 ? `${Math.floor(seconds / 60) % 60}m` : "";
    return `${hours}${minutes}${seconds % 60}s`;
  },
  schema: () => ({ ...text, pattern: DURATION.source }),
};

const REFERENCE_FIELDS = ["apiVersion", "kind", "name", "namespace", "uid", "resourceVersion", "fieldPath"];

const referenceSchema: Mapping["schema"] = () => ({
  ...struct(Object.fromEntries(REFERENCE_FIELDS.map((name) => [name, text]))),
  "x-kubernetes-map-type": "atomic",
});

function namesIn(reference: unknown): TemplateRef {
  const field = (name: string): string => {
    const value = valueAt(reference, [name]);
    return typeof value === "string" ? value : "";
  };
  return { apiVersion: field("apiVersion"), kind: field("kind"), name: field("name") };
}

export const templateRef: Mapping = {
  up: namesIn,
  down: (value, { namespace }) => ({ ...namesIn(value), namespace }),
  schema: referenceSchema,
};

export const objectRef: Mapping = {
  up(old): ObjectRef {
    const { apiVersion, kind, name } = namesIn(old);
    return { apiGroup: groupOf(apiVersion), kind, name };
  },
  down(value, { namespace, apiVersionOf }) {
    const { apiGroup, kind, name } = value as ObjectRef;
    return { apiVersion: apiVersionOf(apiGroup, kind), kind, name, namespace };
  },
  schema: referenceSchema,
};

export const nodeRef: Mapping = {
  up: (old) => ({ name: namesIn(old).name }),
  down: (value) => ({ apiVersion: "v1", kind: "Node", name: namesIn(value).name }),
  schema: referenceSchema,
};

/** Until it is known, v1beta1 has an empty host and the port 0. */
export const endpoint: Mapping = {
  ...unchanged,
  up(old) {
    const { host, port } = (old ?? {}) as Endpoint;
    return host || port ? old : undefined;
  },
};

/** A map by name, and a list. */
export const failureDomains: Mapping = {
  up: (old) =>
    isRecord(old) ? sortedEntries(old).map(([name, domain]) => ({ ...(isRecord(domain) && domain), name })) : undefined,
  down: (list) =>
    Object.fromEntries(
      (list as readonly FailureDomain[]).map((domain) => [domain.name, without({ ...domain }, "name")]),
    ),
  schema: () => mapOf(struct({ controlPlane: flag, attributes: mapOf(text) })),
};

/** Today's conditions, after those that users of v1beta1 wait for. Each of these is the worst of some of today's. */
export function conditionsWith(summaries: Readonly<Record<string, readonly string[]>>): Mapping {
  const current = (list: unknown) =>
    (isList(list) ? list.filter(isRecord) : []).filter(({ type }) => !Object.hasOwn(summaries, String(type)));
  return {
    ...unchanged,
    up: current,
    down(list) {
      const conditions = current(list);
      const summed = Object.entries(summaries).flatMap(([type, sources]) => {
        const parts = sources.flatMap((source) => conditions.filter((condition) => condition.type === source));
        const worst = parts.find(({ status }) => status !== "True") ?? parts.at(-1);
        return worst ? [{ ...worst, type }] : [];
      });
      return [...summed, ...conditions];
    },
  };
}
