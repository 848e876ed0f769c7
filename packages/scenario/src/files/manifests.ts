import { join } from "node:path";
import { isList, isRecord, type JsonRecord, valueAt } from "@orrery/model";
import { SourceError } from "../errors.ts";
import { describeValue } from "../format/validate.ts";
import { FileAccess } from "./access.ts";
import { contentsOf, isFolder, isYamlOrJson, readText } from "./disk.ts";
import { parseDocuments } from "./documents.ts";
import type { Source } from "./source.ts";

export interface Manifest {
  readonly apiVersion: string;
  readonly kind: string;
  readonly body: JsonRecord;
  readonly source: Source;
}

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
  if (typeof apiVersion !== "string" || apiVersion === "") throw source.error(`the ${kind} has no apiVersion`);
  const namespace = valueAt(value, ["metadata", "namespace"]) ?? "";
  if (typeof namespace !== "string")
    throw source
      .at("metadata", "namespace")
      .error(`metadata.namespace must be text, not ${describeValue(namespace)}; put it in quotes`);
  return [{ apiVersion, kind, body: value, source }];
}

/** Reads manifest files for one scenario, each once. */
export class ManifestFiles {
  readonly #byPath = new Map<string, Manifest[]>();

  constructor(
    readonly warn: (place: string, message: string) => void,
    readonly access = new FileAccess(),
  ) {}

  /** As with `kubectl apply -f`, a folder means the YAML and JSON files directly in it. */
  read(written: string, namedAt: Source): Manifest[] {
    if (/^https?:\/\//.test(written))
      throw namedAt.error("a URL is not fetched: save the manifest beside the scenario");
    const path = namedAt.resolve(written);
    this.access.admit("read", path, namedAt);
    const manifests =
      this.#byPath.get(path) ?? namedAt.blame(() => this.#filesAt(path).flatMap((file) => this.#readFile(file)));
    if (manifests.length === 0) throw namedAt.error(`${path} holds no manifest`);
    this.#byPath.set(path, manifests);
    return manifests;
  }

  #filesAt(path: string): string[] {
    if (!isFolder(path)) return [path];
    return contentsOf(path)
      .filter((entry) => !entry.isDirectory() && isYamlOrJson(entry.name))
      .map(({ name }) => join(path, name));
  }

  #readFile(file: string): Manifest[] {
    return parseDocuments(readText(file), file).flatMap((document) => {
      if (document instanceof SourceError) throw document;
      const { value, source, repeatedKey } = document;
      if (repeatedKey)
        this.warn(`${file}:${repeatedKey.place.line}`, "a key is given twice; as in kubectl, the last one counts");
      return manifestsIn(value, source);
    });
  }
}
