// The OpenAPI keywords, checked in upstream's order and reported in its words.
import {
  counted,
  equal,
  type FieldError,
  goJson,
  goQuote,
  invalid,
  isList,
  isRecord,
  type JsonRecord,
  own,
  required,
  unsupported,
  withSortedKeys,
} from "@orrery/model";
import type { JsonSchema } from "../json-schema.ts";
import { isUnchanged, oldItemFinder } from "./correlate.ts";
import { formatOf, stringFormat } from "./formats.ts";
import { numberFaults } from "./numbers.ts";
import { fitsPattern } from "./pattern.ts";
import { childPath } from "./places.ts";

function typeOf(value: unknown): string {
  if (typeof value === "number") return Number.isInteger(value) && Math.abs(value) <= 2 ** 63 ? "integer" : "number";
  return value === null ? "null" : isList(value) ? "array" : typeof value;
}

/** Upstream converts a value to the type of each member of an enum, so 1.5 passes for 1. */
const isListedAs = (member: unknown, value: unknown): boolean =>
  equal(member, value) || (typeof value === "number" && Math.trunc(value) === member);

const codePoints = (text: string): number => text.replaceAll(/[\u{10000}-\u{10ffff}]/gu, " ").length;

class Validation {
  readonly errors: FieldError[] = [];
  /** How many checks were made. Of alternatives that all fail, the one that got furthest is reported. */
  progress = 0;

  constructor(
    readonly root: string,
    /** For a default, upstream forgets int-or-string, and names even a format that it does not know. */
    readonly isDefault: boolean,
    /** The way from the root to the value at hand. It is put into words only for an error. */
    readonly steps: (string | number)[] = [],
  ) {}

  check(schema: JsonSchema, value: unknown, old: unknown): void {
    const before = this.errors.length;
    this.progress += 1;
    this.#type(schema, value);
    if (value !== null) this.#junctors(schema, value);
    if (typeof value === "string") this.#string(schema, value);
    else if (typeof value === "number") this.#number(schema, value);
    else if (isList(value)) this.#list(schema, value, old);
    if (schema.enum?.length && !schema.enum.some((allowed) => isListedAs(allowed, value))) {
      const supported = schema.enum.map((allowed) => (typeof allowed === "string" ? allowed : goJson(allowed)));
      this.errors.push(unsupported(this.#field(), withSortedKeys(value), supported));
    }
    if (isRecord(value)) this.#record(schema, value, isRecord(old) ? old : undefined);
    // Ratcheting: a value that a stricter schema has made invalid may stay as long as it does not change.
    if (this.errors.length > before && old !== undefined && isUnchanged(schema, value, old))
      this.errors.length = before;
  }

  #name(): string {
    return this.steps.reduce<string>(
      (name, step) => (typeof step === "number" ? `${name}[${step}]` : childPath(name, step)),
      "",
    );
  }

  #field(name = this.#name()): string {
    return (name ? childPath(this.root, name.replace(/^\./, "")) : this.root) || "<nil>";
  }

  #invalid(value: unknown, fault: string, reason = "FieldValueInvalid"): void {
    this.errors.push({ ...invalid(this.#field(), value, `${this.#name()} in body ${fault}`), reason });
  }

  #wrongType(wanted: string, found: string): void {
    this.#invalid(found, `must be of type ${wanted}: ${goQuote(found)}`, "FieldValueTypeInvalid");
  }

  #child(step: string | number, schema: JsonSchema, value: unknown, old: unknown): void {
    // Ratcheting would forgive whatever was found in it.
    if (old !== undefined && value === old) return;
    this.steps.push(step);
    this.check(schema, value, old);
    this.steps.pop();
  }

  #type(schema: JsonSchema, value: unknown): void {
    const wanted = schema["x-kubernetes-int-or-string"] && !this.isDefault ? "integer,string" : (schema.type ?? "");
    const found = typeOf(value);
    if (found === wanted || (found === "integer" && wanted === "number")) return;
    if (wanted === "integer,string" && (found === "integer" || found === "string")) return;
    const format = this.isDefault ? schema.format : formatOf(schema);
    const goType = found === "integer" ? "int64" : found === "number" ? "float64" : "";
    if (value === null) {
      if (wanted && !schema.nullable) this.#wrongType(wanted, found);
    } else if (format && found !== "string" && found !== "array") {
      if (format !== goType) this.#wrongType(format, goType);
      else if (wanted) this.#wrongType(wanted, found);
    } else if (format ? /integer|number/.test(wanted) : wanted) {
      this.#wrongType(wanted, found);
    }
  }

  #number(schema: JsonSchema, value: number): void {
    if ((schema.minimum ?? schema.maximum ?? schema.multipleOf) === undefined) return;
    for (const [shown, detail] of numberFaults(schema, value, () => this.#name())) {
      this.errors.push({
        reason: "FieldValueInvalid",
        message: `Invalid value: ${shown}: ${detail}`,
        field: this.#field(),
      });
    }
  }

  #string(schema: JsonSchema, text: string): void {
    const { minLength = 0, maxLength = Infinity, pattern } = schema;
    if (text.length > maxLength && codePoints(text) > maxLength) {
      const message = `Too long: may not be more than ${counted(maxLength, "byte")}`;
      this.errors.push({ reason: "FieldValueTooLong", message, field: this.#field() });
    } else if (text.length < 2 * minLength && codePoints(text) < minLength) {
      this.#invalid(text, `should be at least ${minLength} chars long`);
    } else if (pattern && !fitsPattern(schema, text)) {
      this.#invalid(text, `should match '${pattern}'`);
    }
    const format = formatOf(schema);
    if (format && stringFormat(format)?.(text) === false) this.#wrongType(format, text);
  }

  #size(size: number, noun: string, min = 0, max = Infinity): void {
    if (size < min) this.#invalid(size, `should have at least ${min} ${noun}`);
    if (size <= max) return;
    const message = `Too many: ${size}: must have at most ${counted(max, "item")}`;
    this.errors.push({ reason: "FieldValueTooMany", message, field: this.#field() });
  }

  #list(schema: JsonSchema, list: readonly unknown[], old: unknown): void {
    const { items, minItems, maxItems } = schema;
    const oldItem = oldItemFinder(schema, old);
    if (items) list.forEach((item, index) => this.#child(index, items, item, oldItem(item)));
    this.#size(list.length, "items", minItems, maxItems);
  }

  #record(schema: JsonSchema, record: JsonRecord, old: JsonRecord | undefined): void {
    const { properties, additionalProperties: others } = schema;
    const keys = Object.keys(record).filter((key) => record[key] !== undefined);
    this.#size(keys.length, "properties", schema.minProperties, schema.maxProperties);
    for (const key of keys) {
      const inner = own(properties, key) ?? others;
      // Upstream puts a dot before the key of a map even where nothing comes before the dot.
      const step = this.steps.length === 0 && inner === others ? `.${key}` : key;
      if (typeof inner === "object") this.#child(step, inner, record[key], own(old, key));
      else if (inner === false) {
        this.errors.push(invalid(this.#field(), key, `${this.#name()}.${key} in body is a forbidden property`));
      }
    }
    for (const key of schema.required ?? []) {
      if (own(record, key) === undefined) this.errors.push(required(this.#field(childPath(this.#name(), key))));
    }
  }

  #junctors({ anyOf, oneOf, allOf, not }: JsonSchema, value: unknown): void {
    if (!(anyOf ?? oneOf ?? allOf ?? not)) return;
    const attempt = (branch: JsonSchema) => {
      const validation = new Validation(this.root, this.isDefault, this.steps);
      validation.check(branch, value, undefined);
      return validation;
    };
    const passed = (attempts: Validation[]) => attempts.filter(({ errors }) => errors.length === 0).length;
    const adopt = ({ errors, progress }: Validation) => {
      for (const error of errors) this.errors.push(error);
      this.progress += progress;
    };
    const refuse = (fault: string) =>
      this.errors.push(invalid(this.#field(""), "", `${goQuote(this.#name())} must ${fault}`));
    const refuseAll = (attempts: Validation[], fault: string) => {
      refuse(fault);
      adopt(attempts.reduce((best, next) => (next.progress > best.progress ? next : best)));
    };

    const [any = [], one = [], all = []] = [anyOf, oneOf, allOf].map((branches) => branches?.map(attempt));
    if (any.length > 0 && passed(any) === 0) refuseAll(any, "validate at least one schema (anyOf)");
    const exactlyOne = "validate one and only one schema (oneOf). Found";
    if (one.length > 0 && passed(one) === 0) refuseAll(one, `${exactlyOne} none valid`);
    if (passed(one) > 1) refuse(`${exactlyOne} ${passed(one)} valid alternatives`);
    all.forEach(adopt);
    if (passed(all) < all.length)
      refuse(`validate all the schemas (allOf)${passed(all) === 0 ? ". None validated" : ""}`);
    if (not && attempt(not).errors.length === 0) refuse("not validate the schema (not)");
  }
}

function errorsOf(validation: Validation, schema: JsonSchema, value: unknown, old?: unknown): FieldError[] {
  validation.check(schema, value, old);
  return [...new Map(validation.errors.map((error) => [`${error.field} ${error.message}`, error])).values()];
}

/** `path` leads to the value. It goes before each error's field, though not into its message. */
export const validateKeywords = (schema: JsonSchema, value: unknown, old: unknown, path: string): FieldError[] =>
  errorsOf(new Validation(path, false), schema, value, old);

export const validateDefault = (schema: JsonSchema, value: unknown, path: string): FieldError[] =>
  errorsOf(new Validation(path, true), schema, value);
