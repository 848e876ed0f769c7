// RFC 6902 with the liberties that the API server takes: a negative index counts from the end, `replace` may name a
// key that is missing, a missing key reads as null, and whatever stands before the first slash
// of a path is passed over.
import {
  equal,
  isList,
  isRecord,
  type JsonRecord,
  MAX_DEPTH,
  MAX_REQUEST_BYTES,
  nestsDeeperThan,
  own,
} from "@orrery/model";
import { inapplicable, PatchError } from "./patch-error.ts";
import { jsonTypeOf } from "./scalars.ts";

const MAX_OPERATIONS = 10_000;

type Container = Map<string, unknown> | unknown[];

function pointer(text: unknown): string[] {
  if (typeof text !== "string" || !text.includes("/")) throw inapplicable(`${JSON.stringify(text)} is not a path`);
  return text
    .split("/")
    .slice(1)
    .map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));
}

function position(step: string, length: number): number {
  const index = /^[-+]?\d+$/.test(step) ? Number(step) : NaN;
  if (!(index >= -length && index < length)) throw inapplicable(`the list has no index ${step}`);
  return index < 0 ? index + length : index;
}

function plain(value: unknown): unknown {
  if (value instanceof Opened) {
    const { content } = value;
    return isList(content)
      ? content.map(plain)
      : Object.fromEntries([...content].map(([key, item]) => [key, plain(item)]));
  }
  return value;
}

/** A record or list that the patch has reached. It is copied once, however many operations then change it. */
class Opened {
  readonly content: Container;

  constructor(value: unknown) {
    if (!isList(value) && !isRecord(value)) throw inapplicable("the path leads through something that is not there");
    this.content = isList(value) ? [...value] : new Map(Object.entries(value));
  }

  get(step: string): unknown {
    const { content } = this;
    return content instanceof Map ? content.get(step) : content[position(step, content.length)];
  }

  replace(step: string, value: unknown): void {
    const { content } = this;
    if (content instanceof Map) content.set(step, value);
    else content[position(step, content.length)] = value;
  }

  add(step: string, value: unknown): void {
    const { content } = this;
    if (content instanceof Map) content.set(step, value);
    else content.splice(step === "-" ? content.length : position(step, content.length + 1), 0, value);
  }

  remove(step: string): void {
    const { content } = this;
    if (!(content instanceof Map)) content.splice(position(step, content.length), 1);
    else if (!content.delete(step)) throw inapplicable(`there is no key ${JSON.stringify(step)} to remove`);
  }

  /** The container that holds what `path` points at, and the last step. */
  reach(path: unknown): [Opened, string] {
    const steps = pointer(path);
    const last = steps.pop() ?? "";
    const parent = steps.reduce<Opened>((container, step) => {
      const child = container.get(step);
      const opened = child instanceof Opened ? child : new Opened(child);
      container.replace(step, opened);
      return opened;
    }, this);
    return [parent, last];
  }
}

function operationsOf(patch: unknown): readonly JsonRecord[] {
  const undecodable = (value: unknown, target: string) =>
    new PatchError("malformed", `error decoding patch: json: cannot unmarshal ${jsonTypeOf(value)} into Go ${target}`);
  if (!isList(patch)) throw undecodable(patch, "value of type []handlers.jsonPatchOp");
  if (patch.length > MAX_OPERATIONS) {
    const message = `The allowed maximum operations in a JSON patch is ${MAX_OPERATIONS}, got ${patch.length}`;
    throw new PatchError("too-large", message);
  }
  return patch.map((operation) => {
    if (operation === null) return {};
    if (!isRecord(operation)) throw undecodable(operation, "value of type handlers.jsonPatchOp");
    for (const field of ["op", "path", "from"]) {
      const text = operation[field] ?? "";
      if (typeof text !== "string") throw undecodable(text, `struct field jsonPatchOp.${field} of type string`);
    }
    return operation;
  });
}

export function jsonPatch(document: unknown, patch: unknown): unknown {
  let root = new Opened(document);
  let copiedBytes = 0;

  /** Without these bounds, a few operations could double the document, or its depth, again and again. */
  function taken(container: Opened, step: string, destination: unknown): unknown {
    const value = plain(container.get(step)) ?? null;
    copiedBytes += JSON.stringify(value).length;
    if (copiedBytes > MAX_REQUEST_BYTES) throw inapplicable(`it copies or moves more than ${MAX_REQUEST_BYTES} bytes`);
    return placed(value, destination);
  }

  function placed(value: unknown, destination: unknown): unknown {
    if (nestsDeeperThan(value, MAX_DEPTH - pointer(destination).length))
      throw inapplicable("the result nests too deeply");
    return value;
  }

  for (const operation of operationsOf(patch)) {
    const { op, path, from } = operation;
    const value = own(operation, "value") ?? null;
    if (op === "replace" && path === "") {
      root = new Opened(value);
    } else if (op === "test" && path === "") {
      if (!equal(plain(root), value)) throw inapplicable("the test of the whole document failed");
    } else if (op === "move" || op === "copy") {
      const [source, key] = root.reach(from);
      const moved = taken(source, key, path);
      if (op === "move") source.remove(key);
      const [target, step] = root.reach(path);
      target.add(step, moved);
    } else {
      const [target, step] = root.reach(path);
      if (op === "add") target.add(step, placed(value, path));
      else if (op === "replace") target.replace(step, placed(value, path));
      else if (op === "remove") target.remove(step);
      else if (op !== "test") throw inapplicable(`${JSON.stringify(op)} is not an operation`);
      else if (!equal(plain(target.get(step)) ?? null, value)) throw inapplicable(`the test of ${String(path)} failed`);
    }
  }
  return plain(root);
}
