// What a plugin must export. Nobody may have type-checked it, so it is checked as a scenario is.
// It may have only what the library's types show, since whatever is let through here must be kept for good.
import { isList, isRecord, type Path, valueAt } from "@orrery/model";
import { type Extension, isAsync } from "@orrery/runtime";
import * as z from "zod";
import { type Place, SourceError } from "../errors.ts";
import { type Spot, validated } from "../format/validate.ts";
import { choice, mapping, text } from "../format/values.ts";
import { type Compiled, placeOfText, quoted } from "./places.ts";

const callback = z
  .custom((value) => typeof value === "function", "it must be a function")
  .refine((value) => !isAsync(value), "it cannot be async: nothing in a world waits for a promise");

const hasKeys = (message: string, ...keys: string[]) =>
  z.custom((value) => isRecord(value) && keys.every((key) => key in value), message);

const kind = hasKeys("it must be a kind, such as Pod, and not a name or a manifest", "resource", "apiVersion");
const kinds = z.array(hasKeys("it must be the definition of a kind, with its schema", "resource", "schema", "verbs"));
const runsIn = choice("kind of cluster", ["hubs", "workload clusters"]).optional();
const scheme = { id: text, name: callback };

const site = mapping({
  id: text,
  description: z.string(),
  inputs: z.record(z.string(), z.string()),
  example: z.record(z.string(), z.unknown()),
  kind,
  limit: hasKeys("a site must be made with defineSite", "maxLength", "syntax"),
  schemes: z.array(mapping(scheme)).min(1),
});

const admission = mapping({
  kind: kind.optional(),
  operations: z.array(choice("operation", ["create", "update", "delete"])).min(1),
  mutate: callback.optional(),
  validate: callback.optional(),
});

const controller = mapping({ name: text, run: callback });

const extension = mapping(
  {
    name: text,
    runsIn,
    kinds: kinds.optional(),
    admission: z.array(admission).optional(),
    controllers: z.array(controller).optional(),
    sites: z.array(site).optional(),
    schemes: z.array(mapping({ site: text, ...scheme })).optional(),
    settings: z.array(mapping({ id: text, description: z.string(), default: z.unknown(), parse: callback })).optional(),
  },
  { run: "it belongs to a controller, which goes in the plugin's list `controllers`" },
);

/** For those that a program hands over. */
export const checkExtension = (given: unknown, spot: Spot): void =>
  void validated(extension, given, spot, "an extension");

/** A value knows no line, so its source is searched: for the function, the key, or the name of what holds it. */
function placeAt(root: unknown, path: Path, files: readonly Compiled[]): Place | undefined {
  const value = valueAt(root, path);
  const [key, name] = [path.at(-1), valueAt(value, ["name"]) ?? valueAt(value, ["id"])];
  const texts = [
    ...(typeof value === "function" ? [value.toString()] : []),
    ...(typeof name === "string" && path.length > 0 ? quoted(name) : []),
    ...(typeof key === "string" && value !== undefined ? [`${key}:`, `${key}(`, `${key},`, `${key} }`] : []),
    ...(path.length === 0 ? ["exports. default", "exports.default", "module.exports"] : []),
  ];
  return placeOfText(texts, files) ?? (path.length > 0 ? placeAt(root, path.slice(0, -1), files) : undefined);
}

/** For a file without a default export, the name of an export that seems to be meant as its extension. */
function namedExtensionIn(exported: unknown): string | undefined {
  if (!isRecord(exported) || "default" in exported || "name" in exported) return undefined;
  return Object.keys(exported).find((name) => extension.safeParse(exported[name]).success);
}

/** The extensions among a file's exports. `files` are the file and then those that are loaded with it. */
export function extensionsIn(exported: unknown, file: string, files: readonly Compiled[]): Extension[] {
  const given = isRecord(exported) && (exported.__esModule || "default" in exported) ? exported.default : exported;
  const all = isList(given) ? given : [given];
  const spotAt = (root: unknown, path: Path): Spot => ({
    at: (...further) => spotAt(root, [...path, ...further]),
    error: (message) => new SourceError(placeAt(root, path, files) ?? { file, line: 1 }, message),
  });
  const named = namedExtensionIn(exported);
  if (named !== undefined) {
    const advice = `add \`export default ${named}\`, or in CommonJS make it \`module.exports\` itself`;
    throw spotAt(exported, [named]).error(
      `a plugin is loaded by its default export, and "${named}" is a named one: ${advice}`,
    );
  }
  if (all.length === 0 || all.some((each) => !isRecord(each) || Object.keys(each).length === 0)) {
    const example = 'export default { name: "mine", controllers: [...] }';
    throw spotAt(given, []).error(`a plugin's default export is an extension or a list of them, as in \`${example}\``);
  }
  // What is checked is not what is kept: settings and sites are known by their identity.
  for (const each of all) validated(extension, each, spotAt(each, []), "the plugin");
  return all as Extension[];
}
