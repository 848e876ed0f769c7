// Declaring a kind reads no schema and loads nothing: the machinery comes in with the first request for it.
import type { KindDefinition, KindRules, Part, View } from "@orrery/apiserver";
import { scaleKind } from "@orrery/builtins";
import { compareVersions, defineKind, equal, type KubeObject, without, withMetadata } from "@orrery/model";
import { type DefinitionSpec, type ScalePaths, storageVersionOf, type Version } from "./definition.ts";
import machinery from "./machinery.lazy.ts";

const VERBS = ["delete", "deletecollection", "get", "list", "patch", "create", "update", "watch"];

const byPreference = ({ versions }: DefinitionSpec): Version[] =>
  (versions ?? []).toSorted((a, b) => compareVersions(a.name, b.name));

function deprecationOf(version: Version, spec: DefinitionSpec): string | undefined {
  if (!version.deprecated || version.deprecationWarning !== undefined) return version.deprecationWarning;
  const describe = ({ name }: Version) => `${spec.group}/${name} ${spec.names.kind}`;
  const best = byPreference(spec).find(({ served, deprecated }) => served && !deprecated);
  const advice = best && compareVersions(best.name, version.name) < 0 ? `; use ${describe(best)}` : "";
  return `${describe(version)} is deprecated${advice}`;
}

const contentOf = (object: KubeObject) => without({ ...object }, "metadata");

const rulesOf = (version: Version, spec: DefinitionSpec): KindRules => ({
  updateNeedsResourceVersion: true,
  deprecation: deprecationOf(version, spec),
  raisesGeneration: (object, old) => !equal(contentOf(object), contentOf(old)),
  validate: (object, old, context) => machinery().validateObject(version, object, old, context),
  warnings: (object, old) => machinery().finalizerWarnings(object, old),
  selectableFields: (object) => machinery().selectableValues(version, object),
});

/** Unlike that of a built-in kind, it passes over labels and annotations too. */
const statusOf = (version: Version): Part => ({
  type: "part",
  // Metadata is put back too, and yet upstream lets its owners change.
  ignores: ["spec"],
  prepare: ({ metadata: { managedFields }, status }, old) => ({ ...withMetadata(old, { managedFields }), status }),
  validate: (object, old, context) => machinery().validateStatus(version, object, old, context),
});

const scaleOf = (paths: ScalePaths): View => ({
  type: "view",
  // It is the object that refuses a negative number.
  body: { ...scaleKind, rules: {} },
  replicasPath: paths.specReplicasPath.slice(1),
  show: (object) => machinery().scaleOf(paths, object, "read"),
  open: (object) => machinery().scaleOf(paths, object, "write"),
  store: (scale, old) => machinery().withScale(paths, scale, old),
});

function kindOf(version: Version, spec: DefinitionSpec): KindDefinition {
  const { group, names, scope } = spec;
  const { kind, plural, singular = kind.toLowerCase(), listKind = `${kind}List` } = names;
  const { status, scale } = version.subresources ?? {};
  return {
    ...defineKind({ group, version: version.name, kind, plural, namespaced: scope === "Namespaced" }),
    singular,
    shortNames: names.shortNames ?? [],
    categories: names.categories ?? [],
    verbs: VERBS,
    schema: () => machinery().shapeOfVersion(version),
    rules: rulesOf(version, spec),
    subresources: { ...(status && { status: statusOf(version) }), ...(scale && { scale: scaleOf(scale) }) },
    columns: () => machinery().columnsOf(version),
    custom: {
      listKind,
      storageVersion: (storageVersionOf(spec) ?? version).name,
      isServed: version.served,
      published: () => ({ ...version.schema?.openAPIV3Schema }),
      read: (stored) => machinery().readIn(version, spec, stored),
      write: (object) => machinery().writeIn(version, spec, object),
    },
  };
}

/** The versions of the kind that a definition describes, the preferred one first. It need not be stored anywhere. */
export const customKinds = ({ spec }: { readonly spec: DefinitionSpec }): KindDefinition[] =>
  byPreference(spec).map((version) => kindOf(version, spec));
