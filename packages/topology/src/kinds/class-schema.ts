import {
  type JsonSchema,
  anyValue,
  choice,
  flag,
  int64,
  listOf,
  mapOf,
  orElse,
  resource,
  struct,
  text,
  texts,
} from "@orrery/crd";
import {
  apiVersion,
  filled,
  gates,
  keyed,
  kindName,
  machineOptions,
  metadata,
  naming,
  observed,
  some,
  strategy,
  templateRef,
  upTo,
} from "./parts.ts";

const all = (names: string, schema: JsonSchema) => Object.fromEntries(names.split(" ").map((name) => [name, schema]));

/** A schema cannot describe itself, so all below the first level is left to the webhook. */
const variableSchema = filled({
  ...all("properties additionalProperties items allOf anyOf oneOf not default example", anyValue),
  ...all("minimum maximum minLength maxLength minItems maxItems minProperties maxProperties", int64),
  ...all("exclusiveMinimum exclusiveMaximum uniqueItems", flag),
  ...all("x-kubernetes-int-or-string x-kubernetes-preserve-unknown-fields", flag),
  type: choice("object", "array", "string", "integer", "number", "boolean"),
  description: upTo(4096),
  format: upTo(32),
  pattern: upTo(512),
  required: texts,
  enum: { ...listOf(anyValue), maxItems: 100 },
  "x-metadata": metadata,
  "x-kubernetes-validations": keyed(["rule"], 100, {
    "rule!": upTo(4096),
    message: upTo(512),
    messageExpression: upTo(1024),
    fieldPath: upTo(512),
    reason: orElse(
      "FieldValueInvalid",
      choice("FieldValueInvalid", "FieldValueForbidden", "FieldValueRequired", "FieldValueDuplicate"),
    ),
  }),
});

const definition = {
  "required!": flag,
  "schema!": struct({ "openAPIV3Schema!": variableSchema }),
  deprecatedV1Beta1Metadata: metadata,
};

const selector = struct({
  "apiVersion!": apiVersion,
  "kind!": kindName,
  "matchResources!": filled({
    ...all("controlPlane infrastructureCluster", flag),
    ...all("machineDeploymentClass machinePoolClass", struct({ names: texts })),
  }),
});

const jsonPatch = struct({
  "op!": choice("add", "replace", "remove"),
  "path!": upTo(512),
  value: anyValue,
  valueFrom: struct({ variable: upTo(256), template: upTo(10_240) }),
});

const patch = struct({
  "name!": upTo(256),
  description: upTo(1024),
  enabledIf: upTo(256),
  definitions: { ...listOf(struct({ "selector!": selector, "jsonPatches!": some(100, jsonPatch) })), maxItems: 100 },
  external: struct({
    ...all("generatePatchesExtension validateTopologyExtension discoverVariablesExtension", upTo(512)),
    settings: mapOf(text),
  }),
});

const options = machineOptions("class");
const templated = struct({ "templateRef!": templateRef });
const worker = { "class!": upTo(256), "bootstrap!": templated, "infrastructure!": templated, naming };

export const clusterClass = resource({
  "spec!": struct({
    "infrastructure!": struct({ "templateRef!": templateRef, naming }),
    "controlPlane!": struct({
      ...options.controlPlane,
      "templateRef!": templateRef,
      machineInfrastructure: templated,
      naming,
    }),
    workers: filled({
      machineDeployments: keyed(["class"], 100, { ...options.deployment, ...worker, rollout: filled({ strategy }) }),
      machinePools: keyed(["class"], 100, { ...options.pool, ...worker }),
    }),
    variables: some(1000, struct({ "name!": upTo(256), ...definition })),
    patches: some(1000, patch),
    availabilityGates: gates,
    kubernetesVersions: some(100, upTo(256)),
    upgrade: filled({ external: filled({ generateUpgradePlanExtension: upTo(512) }) }),
  }),
  status: struct({
    ...observed,
    variables: listOf(
      struct({
        "name!": text,
        definitionsConflict: flag,
        "definitions!": listOf(struct({ "from!": text, ...definition })),
      }),
    ),
  }),
});
