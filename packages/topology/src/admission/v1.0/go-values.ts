// v1.0 shows a faulty struct as Go's `%#v` does.
import { goQuote, type Labels, sortedEntries } from "@orrery/model";
import type { WorkerTopology } from "../../api/index.ts";
import type { Reference } from "./references.ts";

/** Upstream shows where in its memory a number lies. Any address will do. */
const ADDRESS = "0xc000000000";

function struct(type: string, fields: Readonly<Record<string, string>>): string {
  const members = Object.entries(fields).map(([name, value]) => `${name}:${value}`);
  return `${type}{${members.join(", ")}}`;
}

function stringMap(map: Labels | undefined): string {
  const pairs = sortedEntries(map).map(([key, value]) => `${goQuote(key)}:${goQuote(value)}`);
  return `map[string]string${pairs.length > 0 ? `{${pairs.join(", ")}}` : "(nil)"}`;
}

const text = (value = ""): string => goQuote(value);

export const goReference = (ref: Reference): string =>
  struct("v1.ObjectReference", {
    Kind: text(ref.kind),
    Namespace: text(ref.namespace),
    Name: text(ref.name),
    UID: text(ref.uid),
    APIVersion: text(ref.apiVersion),
    ResourceVersion: text(ref.resourceVersion),
    FieldPath: text(ref.fieldPath),
  });

export const goWorker = ({ metadata, ...worker }: WorkerTopology): string =>
  struct("v1beta1.MachineDeploymentTopology", {
    Metadata: struct("v1beta1.ObjectMeta", {
      Labels: stringMap(metadata?.labels),
      Annotations: stringMap(metadata?.annotations),
    }),
    Class: text(worker.class),
    Name: text(worker.name),
    Replicas: `(*int32)(${worker.replicas === undefined ? "nil" : ADDRESS})`,
  });
