// oxlint-disable-next-line no-restricted-imports -- A digest is a pure function.
import { createHash } from "node:crypto";
import { goJson, MAX_DEPTH, nestsDeeperThan, withSortedKeys } from "@orrery/model";
import { Fault } from "../error.ts";
import { anything, fn, type Functions, text } from "../values.ts";

export const jsonOf = (value: unknown, indent = 0): string =>
  JSON.stringify(
    withSortedKeys(value) ?? null,
    (_, item: unknown) => (typeof item === "bigint" ? Number(item) : (item ?? null)),
    indent,
  );

const htmlSafe = (json: string): string =>
  json.replaceAll(/[<>&\u2028\u2029]/g, (unsafe) => goJson(unsafe).slice(1, -1));

/** Sprig gives nil for what is not JSON. */
function fromJson(json: string): unknown {
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch {
    return undefined;
  }
  if (nestsDeeperThan(value, MAX_DEPTH)) throw new Fault(`a value nests more than ${MAX_DEPTH} levels deep`);
  return value;
}

const digest = (algorithm: string) => fn([text], (input) => createHash(algorithm).update(input).digest("hex"));
const toJson = fn([anything], (value) => htmlSafe(jsonOf(value)));

/** `toYaml` is not among them: it is Helm's, and Cluster API refuses it. JSON is YAML, so `toJson` does its job. */
export const ENCODINGS: Functions = {
  toJson,
  mustToJson: toJson,
  toRawJson: fn([anything], (value) => jsonOf(value)),
  toPrettyJson: fn([anything], (value) => htmlSafe(jsonOf(value, 2))),
  fromJson: fn([text], fromJson),
  b64enc: fn([text], (input) => Buffer.from(input).toString("base64")),
  b64dec: fn([text], (input) => Buffer.from(input, "base64").toString()),
  sha1sum: digest("sha1"),
  sha256sum: digest("sha256"),
  sha512sum: digest("sha512"),
};
