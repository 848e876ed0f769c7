// The parts of a version that point at fields of its objects.
import { duplicate, type FieldErrors, invalid, isRecord, own, required } from "@orrery/model";
import type { PrinterColumn, ScalePaths } from "../definition.ts";
import type { JsonSchema } from "../json-schema.ts";

const COLUMN_TYPES = ["boolean", "date", "integer", "number", "string"];
const COLUMN_FORMATS = ["byte", "date", "date-time", "double", "float", "int32", "int64", "password"];
const SELECTABLE_TYPES = ["string", "boolean", "integer"];
const MAX_SELECTABLE_FIELDS = 8;

function* validatePath(path: string, text: string, ...roots: string[]): FieldErrors {
  if (!text) yield required(path);
  else if (!text.startsWith(".")) yield invalid(path, text, "must be a simple json path starting with .");
  else if (roots.length > 0 && !roots.some((root) => text.startsWith(`${root}.`)))
    yield invalid(path, text, `should be a json path under ${roots.length > 1 ? "either " : ""}${roots.join(" or ")}`);
}

export function* validateScalePaths(scale: ScalePaths, path: string): FieldErrors {
  yield* validatePath(`${path}.specReplicasPath`, scale.specReplicasPath, ".spec");
  yield* validatePath(`${path}.statusReplicasPath`, scale.statusReplicasPath, ".status");
  if (scale.labelSelectorPath)
    yield* validatePath(`${path}.labelSelectorPath`, scale.labelSelectorPath, ".spec", ".status");
}

export function* validateColumn({ name, type, format, jsonPath }: PrinterColumn, path: string): FieldErrors {
  const among = (choices: string[]) => `must be one of ${choices.join(",")}`;
  if (!name) yield required(`${path}.name`);
  if (!type) yield required(`${path}.type`, among(COLUMN_TYPES));
  else if (!COLUMN_TYPES.includes(type)) yield invalid(`${path}.type`, type, among(COLUMN_TYPES));
  if (format && !COLUMN_FORMATS.includes(format)) yield invalid(`${path}.format`, format, among(COLUMN_FORMATS));
  yield* validatePath(`${path}.JSONPath`, jsonPath);
}

/** The schema that a path of plain field names leads to, or why there is none. */
function schemaAt(root: JsonSchema, jsonPath: string): JsonSchema | string {
  const tokens = jsonPath.match(/[.[\]]|[^.[\]]+/g) ?? [];
  let schema = root;
  for (let index = 0; index < tokens.length; index += 2) {
    const [mark, name] = [tokens[index], tokens[index + 1]];
    if (mark === "[") return "array notation is not allowed";
    if (mark !== ".") return `expected [ or . but got: ${mark}`;
    if (name === undefined) return "unexpected end of JSON path";
    const inner = schema.properties ? own(schema.properties, name) : schema.additionalProperties;
    if (!isRecord(inner)) return "does not refer to a valid field";
    schema = inner;
  }
  return schema;
}

export function* validateSelectableFields(
  fields: readonly { readonly jsonPath: string }[],
  schema: JsonSchema,
  path: string,
): FieldErrors {
  const seen = new Set<string>();
  for (const [index, { jsonPath }] of fields.entries()) {
    const at = `${path}[${index}].jsonPath`;
    const found = schemaAt(schema, jsonPath);
    if (!jsonPath) yield required(at);
    else if (typeof found === "string") yield invalid(at, jsonPath, `is an invalid path: ${found}`);
    else {
      if (/^\.metadata(\.|$)/.test(jsonPath)) yield invalid(at, jsonPath, "must not point to fields in metadata");
      if (!SELECTABLE_TYPES.includes(found.type ?? "")) {
        const allowed = "Enum string fields and strings with formats are allowed.";
        yield invalid(at, jsonPath, `must point to a field of type string, boolean or integer. ${allowed}`);
      }
      if (seen.has(jsonPath)) yield duplicate(at, jsonPath);
      seen.add(jsonPath);
    }
  }
  if (seen.size > MAX_SELECTABLE_FIELDS) {
    const message = `Too many: ${seen.size}: must have at most ${MAX_SELECTABLE_FIELDS} items`;
    yield { reason: "FieldValueTooMany", message, field: path };
  }
}
