import { type JsonSchema, anyObject, anyValue, int32, orElse, resource, struct, text } from "@orrery/crd";
import { own } from "@orrery/model";
import { CORE_MAPPINGS } from "../edge/core.ts";
import { clusterClass } from "./class-schema.ts";
import { cluster } from "./cluster-schema.ts";
import { machine, machineDeployment, machineHealthCheck, machineSet } from "./machine-schemas.ts";
import { lacking } from "./parts.ts";

const CORE: Readonly<Record<string, JsonSchema>> = {
  Cluster: cluster,
  ClusterClass: clusterClass,
  Machine: machine,
  MachineSet: machineSet,
  MachineDeployment: machineDeployment,
  MachineHealthCheck: machineHealthCheck,
};

/** In v1.0 it is the webhook that judges values, and lists have no keys. */
const LATER_KEYWORDS = [
  "minLength",
  "maxLength",
  "pattern",
  "minimum",
  "maximum",
  "minItems",
  "maxItems",
  "minProperties",
  "x-kubernetes-list-type",
  "x-kubernetes-list-map-keys",
  "x-kubernetes-validations",
] as const;

const anyKind = resource({ spec: anyObject, status: anyObject });
const anyTemplate = resource({ spec: struct({ "template!": anyObject }) });
const controlPlane = resource({
  "spec!": { ...struct({ replicas: orElse(1, int32), "version!": text }), ...anyValue },
  status: anyObject,
});

/** A v1beta1 schema follows from the v1beta2 one by the table that converts objects, so each field has a place in both. */
export function schemaOf(kind: string, version: string): JsonSchema {
  const [schema, mapping] = [own(CORE, kind), own(CORE_MAPPINGS, kind)];
  if (schema && mapping) {
    return version === "v1beta2" ? schema : mapping.schema(lacking(LATER_KEYWORDS, { ...schema, required: undefined }));
  }
  if (kind === "KubeadmControlPlane") return controlPlane;
  return kind.endsWith("Template") ? anyTemplate : anyKind;
}
