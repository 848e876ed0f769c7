import {
  dnsLabel,
  dnsSubdomain,
  duplicate,
  equal,
  type FieldError,
  type FieldErrors,
  forbidden,
  inRange,
  invalid,
  invalidIf,
  type KubeObject,
  oneOf,
  portName,
  required,
  type Syntax,
} from "@orrery/model";
import { goForm } from "./go-form.ts";

export const PROTOCOLS = ["SCTP", "TCP", "UDP"];

/** The items of a list, each with its path. */
export function itemsAt<T>(path: string, list: readonly T[] | null | undefined): [T, string][] {
  return list?.map((item, index) => [item, `${path}[${index}]`]) ?? [];
}

/** With a `shape`, the value is shown as its Go struct. */
export const immutable = (path: string, value: unknown, old: unknown, shape?: string): FieldError[] =>
  equal(value, old) ? [] : [invalid(path, shape ? goForm(value, shape) : value, "field is immutable")];

export const specChanged = (object: KubeObject, old: KubeObject): boolean => !equal(object.spec, old.spec);

export const present = (path: string, value: unknown): FieldError[] => (value ? [] : [required(path)]);

/** Remembers the key, and tells whether it was seen before. */
export const isRepeat = <T>(seen: Set<T>, key: T): boolean => seen.size === seen.add(key).size;

/** Passes over an absent name, and judges an empty one. */
export const validateName = (path: string, name: string | undefined, syntax: Syntax): FieldError[] =>
  name === undefined ? [] : invalidIf(path, name, syntax(name));

export const optionalName = (path: string, name: string | undefined, syntax: Syntax): FieldError[] =>
  name ? invalidIf(path, name, syntax(name)) : [];

export const requiredName = (path: string, name: string | undefined, syntax: Syntax): FieldError[] =>
  name ? invalidIf(path, name, syntax(name)) : [required(path)];

export const requiredOneOf = (path: string, value: string | undefined, supported: readonly string[]): FieldError[] =>
  value ? oneOf(path, value, supported) : [required(path)];

/** The name of a controller, such as `acme.io/foo`. */
export function validateDomainPath(path: string, text: string | undefined): FieldError[] {
  if (!text) return [required(path)];
  const [, domain] = /^([^/]+)\/./.exec(text) ?? [];
  return domain
    ? validateName(path, domain, dnsSubdomain)
    : [invalid(path, text, 'must be a domain-prefixed path (such as "acme.io/foo")')];
}

/** A DNS label that no earlier item of its list has. It is added to `taken`. */
export function uniqueLabel(path: string, name: string | undefined, taken: Set<string>): FieldError[] {
  const errors = requiredName(path, name, dnsLabel);
  if (name && isRepeat(taken, name)) errors.push(duplicate(path, name));
  return errors;
}

export const validatePortNumber = (path: string, port: number | undefined): FieldError[] =>
  inRange(path, port, 1, 65_535);

export const validatePort = (path: string, port: number | string): FieldError[] =>
  typeof port === "number" ? validatePortNumber(path, port) : invalidIf(path, port, portName(port));

/** Of fields that exclude one another, the first that is set counts. Each further one is a fault. */
export function* choose<T extends object>(
  value: T,
  path: string,
  choices: readonly (keyof T & string)[],
  what: string,
): Generator<FieldError, (keyof T & string) | undefined> {
  const [chosen, ...others] = choices.filter((choice) => value[choice] !== undefined);
  for (const other of others) yield forbidden(`${path}.${other}`, `may not specify more than 1 ${what}`);
  return chosen;
}

export const stepsBack = (file: string): boolean => file.split("/").includes("..");

export function* validateRelativePath(path: string, value: string): FieldErrors {
  if (value.startsWith("/")) yield invalid(path, value, "must be a relative path");
  if (stepsBack(value)) yield invalid(path, value, "must not contain '..'");
}

export const STANDARD_FINALIZERS: ReadonlySet<string> = new Set(["kubernetes", "orphan", "foregroundDeletion"]);

/** Built-in kinds, unlike custom ones, want a domain in every finalizer but their own. */
export function* validateFinalizerNames(path: string, finalizers: readonly string[] | undefined): FieldErrors {
  for (const [name, at] of itemsAt(path, finalizers)) {
    if (name.includes("/") || STANDARD_FINALIZERS.has(name)) continue;
    yield invalid(at, name, "name is neither a standard finalizer name nor is it fully qualified");
  }
}

export const explained = (error: FieldError, detail: string): FieldError => ({
  ...error,
  message: `${error.message}: ${detail}`,
});

/** A fault of a whole struct, which upstream does not show. */
export const invalidWhole = (field: string, detail: string): FieldError => ({
  reason: "FieldValueInvalid",
  message: `Invalid value: ${detail}`,
  field,
});
