import { own } from "@orrery/model";
import { type JsonSchema, valuesOf } from "../json-schema.ts";

/** `.name` or `['name']`. After a dot the real server takes any one token for a name, even a delimiter. */
const STEP = /\.('.*?(?<!\\)'|'.*|[.[\]]|[^.[\]]+)|\['(.*?)(?<!\\)'\]/gsy;

const LETTERS = "abfnrtv'\\";
const MEANINGS = "\x07\b\f\n\r\t\v'\\";

function unquote(text: string): string | undefined {
  const parts = text.split(/\\(.)/).map((part, index) => (index % 2 === 0 ? part : MEANINGS[LETTERS.indexOf(part)]));
  return parts.includes(undefined) ? undefined : parts.join("");
}

/** A rule's `fieldPath` as errors spell it, such as `limits[cpu]`, or undefined if it leads nowhere in the schema. */
export function resolveFieldPath(fieldPath: string, schema: JsonSchema): string | undefined {
  let node: JsonSchema | undefined = schema;
  let resolved = "";
  let read = 0;
  for (const [step, plain, quoted = ""] of fieldPath.matchAll(STEP)) {
    const name = plain ?? unquote(quoted);
    if (name === undefined || !node) return undefined;
    if (Object.keys(node.properties ?? {}).length > 0) {
      node = own(node.properties, name);
      if (!node) return undefined;
      resolved += resolved ? `.${name}` : name;
    } else {
      if (node.additionalProperties === undefined) return undefined;
      node = valuesOf(node);
      resolved += `[${name}]`;
    }
    read += step.length;
  }
  return read === fieldPath.length ? resolved : undefined;
}
