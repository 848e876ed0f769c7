import { type Admission, type Follower, type KindDefinition, statusPart } from "@orrery/apiserver";
import { structSchema } from "@orrery/builtins";
import { ApiError, equal, isDeleting } from "@orrery/model";
import type { Extension } from "@orrery/runtime";
import { CustomResourceDefinition } from "./definition.ts";
import machinery from "./machinery.lazy.ts";

const definitionKind: KindDefinition<CustomResourceDefinition> = {
  ...CustomResourceDefinition,
  singular: "customresourcedefinition",
  shortNames: ["crd", "crds"],
  categories: ["api-extensions"],
  verbs: ["create", "delete", "deletecollection", "get", "list", "patch", "update", "watch"],
  schema: () => structSchema("apiextensions.v1.CustomResourceDefinition"),
  rules: {
    updateNeedsResourceVersion: true,
    raisesGeneration: ({ spec }, old) => !equal(spec, old.spec),
    prepare: (definition, old) => machinery().prepareDefinition(definition, old),
    validate: (definition, old) => machinery().validateDefinition(definition, old),
    warnings: (definition, old) => machinery().definitionWarnings(definition, old),
    terminate: (definition, old) => machinery().terminateDefinition(definition, old),
  },
  subresources: {
    status: {
      ...statusPart(),
      ignores: ["metadata", "spec"],
      validate: (definition) => machinery().validateDefinitionStatus(definition),
    },
  },
};

const refuseWhileTerminating: Admission = {
  operations: ["create"],
  mutate({ kind, object, cluster }) {
    const definition = cluster.read.get(CustomResourceDefinition, kind.resource);
    if (!definition || !isDeleting(definition)) return object;
    const why = "create not allowed while custom resource definition is terminating";
    throw ApiError.forbidden(kind, object.metadata.name ?? "", why);
  },
};

const warnOfConversionWebhook: Admission<CustomResourceDefinition> = {
  kind: CustomResourceDefinition,
  operations: ["create", "update"],
  validate(request) {
    const { object, old } = request;
    if (object.spec.conversion?.strategy !== "Webhook" || old?.spec.conversion?.strategy === "Webhook") return;
    request.notSimulated(
      `the conversion webhook of ${object.metadata.name} is not called: its versions differ only in apiVersion`,
    );
  },
};

const registrar: Follower = {
  concerns: ({ type, resource }, { catalog }) =>
    resource === CustomResourceDefinition.resource || (type === "delete" && catalog.isDefined(resource)),
  follow: (change, api) => machinery().follow(change, api),
};

/** CustomResourceDefinitions, and the serving of the kinds that they define. */
export const customResources: Extension = {
  name: "custom-resources",
  kinds: [definitionKind],
  admission: [refuseWhileTerminating, warnOfConversionWebhook],
  followers: [registrar],
};
