import { join } from "node:path";
import { isList, isRecord, type JsonRecord, type Kind, valueAt } from "@orrery/model";
import { SourceError } from "../errors.ts";
import { describeValue } from "../format/validate.ts";
import { FileAccess } from "./access.ts";
import { contentsOf, isFolder, isYamlOrJson, readText } from "./disk.ts";
import { parseDocuments } from "./documents.ts";
import type { Source } from "./source.ts";
import type { Chunk } from "./chunks.ts";

export interface Manifest {
  readonly apiVersion: string;
  readonly kind: string;
  readonly body: JsonRecord;
  readonly source: Source;
}

/** Undefined for what is empty, or no text: nothing has checked a manifest yet. */
export function textAt({ body }: Manifest, ...path: string[]): string | undefined {
  const value = valueAt(body, path);
  return typeof value === "string" && value !== "" ? value : undefined;
}

/** Where kubectl would send it. */
export const namespaceOf = (manifest: Manifest, { namespaced }: Kind): string | undefined =>
  namespaced ? (textAt(manifest, "metadata", "namespace") ?? "default") : undefined;

/** The objects in a value: itself, or the items of a `kind: List`. */
export function manifestsIn(value: unknown, source: Source): Manifest[] {
  if (!isRecord(value)) throw source.error("a manifest must be a mapping with apiVersion, kind and metadata");
  const { apiVersion, kind, items } = value;
  if (typeof kind !== "string" || kind === "") throw source.error("the manifest has no kind");
  if (kind.endsWith("List") && (isList(items) || items === null)) {
    // The items of a typed list, as an API server sends it, leave their type to the list.
    const type = kind === "List" ? {} : { apiVersion, kind: kind.slice(0, -"List".length) };
    return (items ?? []).flatMap((item, index) =>
      manifestsIn(isRecord(item) ? { ...type, ...item } : item, source.at("items", index)),
    );
  }
  if (kind === "Kustomization" && (typeof apiVersion !== "string" || apiVersion.startsWith("kustomize.config.k8s.io/")))
    throw source.error("a kustomization is not built: save what `kubectl kustomize` prints, and apply that file");
  if (typeof apiVersion !== "string" || apiVersion === "") throw source.error(`the ${kind} has no apiVersion`);
  const namespace = valueAt(value, ["metadata", "namespace"]) ?? "";
  if (typeof namespace !== "string")
    throw source
      .at("metadata", "namespace")
      .error(`metadata.namespace must be text, not ${describeValue(namespace)}; put it in quotes`);
  return [{ apiVersion, kind, body: value, source }];
}

interface Reading {
  readonly files: string[];
  readonly manifests: Manifest[];
  /** The places at which a key stands twice. */
  readonly repeatedKeys: string[];
}

function filesAt(path: string): string[] {
  if (!isFolder(path)) return [path];
  return contentsOf(path)
    .filter((entry) => !entry.isDirectory() && isYamlOrJson(entry.name))
    .map(({ name }) => join(path, name));
}

function readAt(path: string, admit: (file: string) => void): Reading {
  const repeatedKeys: string[] = [];
  const files = filesAt(path);
  files.forEach(admit);
  const manifests = files.flatMap((file) =>
    parseDocuments(readText(file), file).flatMap((document) => {
      if (document instanceof SourceError) throw document;
      if (document.repeatedKey) repeatedKeys.push(`${file}:${document.repeatedKey.place.line}`);
      return manifestsIn(document.value, document.source);
    }),
  );
  return { files, manifests, repeatedKeys };
}

/** By a scenario's text as it was once read, then by path. So all its runs see the same manifests. */
const readings = new WeakMap<Chunk, Map<string, Reading>>();

function readOnce(path: string, namedAt: Source, access: FileAccess): Reading {
  const ofScenario = readings.get(namedAt.chunk) ?? new Map<string, Reading>();
  const admit = (file: string) => access.admit("read", file, namedAt);
  admit(path);
  const kept = ofScenario.get(path);
  kept?.files.forEach(admit);
  const reading = kept ?? namedAt.blame(() => readAt(path, admit));
  readings.set(namedAt.chunk, ofScenario.set(path, reading));
  return reading;
}

/** The manifest files of one run. */
export class ManifestFiles {
  readonly #seen = new Set<string>();

  constructor(
    readonly warn: (place: string, message: string) => void,
    readonly access = new FileAccess(),
  ) {}

  /** As with `kubectl apply -f`, a folder means the YAML and JSON files directly in it. */
  read(written: string, namedAt: Source): Manifest[] {
    if (/^https?:\/\//.test(written))
      throw namedAt.error("a URL is not fetched: save the manifest beside the scenario");
    const path = namedAt.resolve(written);
    const { manifests, repeatedKeys } = readOnce(path, namedAt, this.access);
    if (manifests.length === 0) throw namedAt.error(`${path} holds no manifest`);
    for (const place of this.#seen.has(path) ? [] : repeatedKeys) {
      this.warn(place, "a key is given twice; as in kubectl, the last one counts");
    }
    this.#seen.add(path);
    return manifests;
  }
}
