import { fileURLToPath } from "node:url";
import { CustomResourceDefinition, customKinds } from "@orrery/crd";
import * as model from "@orrery/model";
import { findManifests, SourceError, withPlace } from "@orrery/scenario";
import { World } from "@orrery/world";
import { onTheWire } from "./client-node.ts";

declare const isDefined: unique symbol;

/** A kind that an extension can list in `kinds`. */
export interface DefinedKind<T extends model.KubeObject = model.KubeObject> extends model.Kind<T> {
  readonly [isDefined]: true;
}

interface KindNames {
  /** With its group: `example.com/v1`. */
  readonly apiVersion: string;
  readonly kind: string;
  /** By default the kind in lower case, and an `s`. */
  readonly plural?: string;
  /** True unless given. */
  readonly namespaced?: boolean;
}

interface KindWithSchema extends KindNames {
  /** As a definition's `openAPIV3Schema`. If it has a `status`, the kind has that subresource. */
  readonly schema: object;
}

interface Definition {
  readonly apiVersion?: string;
  readonly kind?: string;
  readonly metadata?: object;
  readonly spec: object;
}

/** Names a kind that something else defines: Kubernetes, another extension, or a definition that a scenario applies. */
export function existingKind<T extends model.KubeObject = model.KubeObject>(names: KindNames): model.Kind<T> {
  const { apiVersion, kind, plural = `${kind.toLowerCase()}s`, namespaced = true } = names;
  const version = apiVersion.slice(apiVersion.indexOf("/") + 1);
  return model.defineKind({ group: model.groupOf(apiVersion), version, kind, plural, namespaced });
}

function definitionOf({ schema, ...names }: KindWithSchema): Definition {
  const { group, version, kind, plural, namespaced, resource } = existingKind(names);
  const subresources = model.valueAt(schema, ["properties", "status"]) ? { status: {} } : undefined;
  return {
    metadata: { name: resource },
    spec: {
      group,
      names: { kind, plural },
      scope: namespaced ? "Namespaced" : "Cluster",
      versions: [{ name: version, served: true, storage: true, schema: { openAPIV3Schema: schema }, subresources }],
    },
  };
}

function definitionIn(file: string): unknown {
  const found = findManifests("CustomResourceDefinition", [file]).map((manifest) => {
    if (manifest instanceof SourceError) throw withPlace(manifest);
    return manifest.body;
  });
  if (found.length === 1) return found[0];
  throw new model.InputError(`${file} must hold one CustomResourceDefinition, and has ${found.length}`);
}

/** An API server fills in a definition's defaults, and refuses a bad one in the words of a real one. */
function accepted(definition: unknown): CustomResourceDefinition {
  const world = new World({ clusters: { main: { nodes: 0 } } });
  try {
    const request = { writer: "", reason: "", fieldValidation: "Strict" } as const;
    return world.cluster().api.create(CustomResourceDefinition, undefined, definition, request);
  } finally {
    world.close();
  }
}

/**
 * A custom kind, from a schema, a CustomResourceDefinition or the URL of its file. `T` is the type of its
 * objects. Of a definition with several versions this gives the stored one, unless `version` names another.
 */
export function defineKind<T extends model.KubeObject = model.KubeObject>(
  source: KindWithSchema | Definition | { readonly href: string },
  version?: string,
): DefinedKind<T> {
  const definition =
    "href" in source ? definitionIn(fileURLToPath(source.href)) : "spec" in source ? source : definitionOf(source);
  const kinds = customKinds(accepted(onTheWire(definition)));
  const wanted = version ?? kinds[0]?.custom?.storageVersion ?? "";
  return model.findNamed("version", wanted, kinds, (kind) => kind.version) as model.Kind as DefinedKind<T>;
}
