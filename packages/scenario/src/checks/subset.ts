import {
  fieldOf,
  formatPath,
  isList,
  isRecord,
  own,
  type Path,
  parseQuantity,
  type Schema,
  schemaOfKey,
  unknownName,
  zeroValue,
} from "@orrery/model";
import { decode, DecodeError } from "@orrery/schema";
import type { Source } from "../files/source.ts";
import { describeValue } from "../format/validate.ts";
import type { Difference } from "../result.ts";
import { pairOff } from "./pair-off.ts";

/** Lists where a value fails to contain a subset. `hasParent` is false below something that is absent. */
export type Subset = (actual: unknown, hasParent?: boolean) => Difference[];

const NONE: Difference[] = [];

const isEmpty = (value: unknown): boolean =>
  value === undefined ||
  value === null ||
  value === "" ||
  (typeof value === "object" && Object.keys(value).length === 0);

/** The fewest differences from any of the values. */
export function closestTo<T>(
  values: readonly T[],
  differences: (value: T) => Difference[],
): { value: T; differences: Difference[] } | undefined {
  return values
    .map((value) => ({ value, differences: differences(value) }))
    .reduce<ReturnType<typeof closestTo<T>>>(
      (best, next) => (best && best.differences.length <= next.differences.length ? best : next),
      undefined,
    );
}

class Compiler {
  constructor(
    readonly kind: string,
    readonly source: Source,
  ) {}

  compile(expected: unknown, schema: Schema, path: Path, zeroIsOmitted = false): Subset {
    const differs = (actual: unknown): Difference[] => [{ path: formatPath(path), expected, actual }];
    if (expected === null || (isList(expected) && expected.length === 0))
      return (actual) => (isEmpty(actual) ? NONE : differs(actual));
    if (isList(expected)) return this.#list(expected, schema, path);
    if (isRecord(expected)) {
      if (schema.type !== "struct" && schema.type !== "map" && schema.type !== "any")
        throw this.#wrongType(expected, schema, path);
      // `emptyDir: {}` asks whether it is there, while an empty map is never stored.
      if (isEmpty(expected) && schema.type !== "map") return (actual) => (isRecord(actual) ? NONE : differs(actual));
      const fields = Object.entries(expected).map(
        ([key, value]) => [key, this.#field(key, value, schema, path)] as const,
      );
      return (actual) =>
        fields.flatMap(([key, subset]) => (isRecord(actual) ? subset(own(actual, key)) : subset(undefined, false)));
    }
    const stored = this.#scalar(expected, schema, path);
    const isSame = (actual: unknown) =>
      actual === stored ||
      (schema.type === "quantity" &&
        typeof actual === "string" &&
        parseQuantity(actual).nanos === parseQuantity(String(stored)).nanos);
    // The API server leaves out many a 0 and false, and a user who asks for `readyReplicas: 0` means just that.
    const isOmitted = zeroIsOmitted && stored === zeroValue(schema);
    return (actual, hasParent = true) =>
      isSame(actual) || (isOmitted && hasParent && actual === undefined) ? NONE : differs(actual);
  }

  #field(key: string, value: unknown, parent: Schema, path: Path): Subset {
    const schema = schemaOfKey(parent, key);
    if (schema) return this.compile(value, schema, [...path, key], fieldOf(parent, key)?.zeroIsAbsent);
    const known = parent.type === "struct" ? parent.fields.keys() : [];
    const [outer = "", ...inner] = key.split(".");
    const fault =
      inner.length > 0 && schemaOfKey(parent, outer)
        ? `a subset nests its fields: write "${key}" as ${outer}: {${inner.join(".")}: ...}`
        : unknownName("field", key, known);
    throw this.source.at(...path, key).error(`${[this.kind, ...path].join(".")}: ${fault}`);
  }

  #list(expected: readonly unknown[], schema: Schema, path: Path): Subset {
    if (schema.type !== "list" && schema.type !== "any") throw this.#wrongType(expected, schema, path);
    const subsets = expected.map((item, index) => ({
      item,
      index,
      subset: this.compile(item, schema.type === "list" ? schema.items : schema, [...path, index]),
    }));
    return (actual) => {
      const { unmet, spare } = pairOff(
        subsets,
        isList(actual) ? actual : [],
        ({ subset }, item) => subset(item).length === 0,
      );
      return unmet.flatMap(({ item, index, subset }) => {
        // An item is most likely meant to be the one that agrees with it in its first field: a name, or a type.
        const [identity] = isRecord(item) ? Object.entries(item) : [];
        const namesakes = spare.filter((each) => identity && isRecord(each) && each[identity[0]] === identity[1]);
        const closest = closestTo(namesakes.length > 0 ? namesakes : spare, (each) => subset(each));
        return closest?.differences ?? [{ path: formatPath([...path, index]), expected: item }];
      });
    };
  }

  #scalar(expected: unknown, schema: Schema, path: Path): unknown {
    try {
      // A custom value of the wrong type would get through decoding.
      return decode(expected, { ...schema, custom: undefined }).value;
    } catch (error) {
      if (!(error instanceof DecodeError)) throw error;
      throw error.message.startsWith("json:")
        ? this.#wrongType(expected, schema, path)
        : this.source.at(...path).error(`${formatPath(path)}: ${error.message}`);
    }
  }

  #wrongType(expected: unknown, { type }: Schema, path: Path): Error {
    const words: Partial<Record<Schema["type"], string>> = {
      struct: "a mapping",
      map: "a mapping",
      list: "a list",
      bool: "true or false",
      int32: "a whole number",
      int64: "a whole number",
    };
    const hint = !words[type] && typeof expected !== "object" ? "; put it in quotes" : "";
    return this.source
      .at(...path)
      .error(
        `${formatPath(path)} of a ${this.kind} is ${words[type] ?? "text"}, so it can never be ${describeValue(expected)}${hint}`,
      );
  }
}

/** Prepares a `match` or a `where`. One that no object of the kind could ever contain is an error, not a mismatch. */
export function compileSubset(expected: unknown, kind: { kind: string; schema(): Schema }, source: Source): Subset {
  return new Compiler(kind.kind, source).compile(expected, kind.schema(), []);
}
