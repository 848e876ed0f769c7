import {
  configKey,
  equal,
  type FieldErrors,
  forbidden,
  invalid,
  invalidIf,
  isRecord,
  own,
  required,
  tooLong,
} from "@orrery/model";
import { jsonTypeOf } from "@orrery/schema";
import type { ConfigMap, Secret } from "../generated/types.ts";
import { immutable } from "../validation/basics.ts";
import type { Behaviour } from "./behaviour.ts";

const MAX_BYTES = 1024 * 1024;
const FROZEN = "field is immutable when `immutable` is set";

const REQUIRED_KEYS = new Map([
  ["kubernetes.io/tls", ["tls.crt", "tls.key"]],
  ["kubernetes.io/dockercfg", [".dockercfg"]],
  ["kubernetes.io/dockerconfigjson", [".dockerconfigjson"]],
  ["kubernetes.io/ssh-auth", ["ssh-privatekey"]],
]);

type Data = Readonly<Record<string, string>> | undefined;

const bytesOf = (data: Data, encoding: BufferEncoding): number =>
  Object.values(data ?? {}).reduce((sum, value) => sum + Buffer.byteLength(value, encoding), 0);

const validateKey = (field: string, key: string): FieldErrors => invalidIf(`${field}[${key}]`, key, configKey(key));

function* validateFrozen(object: ConfigMap, old: ConfigMap | undefined): FieldErrors {
  if (!old?.immutable) return;
  if (!object.immutable) yield forbidden("immutable", FROZEN);
  for (const field of ["data", "binaryData"] as const)
    if (!equal(object[field], old[field])) yield forbidden(field, FROZEN);
}

export const configMapBehaviour: Behaviour<ConfigMap> = {
  *validate(configMap, old) {
    const { data, binaryData } = configMap;
    yield* validateFrozen(configMap, old);
    for (const key of Object.keys(data ?? {})) {
      yield* validateKey("data", key);
      if (own(binaryData, key) !== undefined)
        yield invalid(`data[${key}]`, key, "duplicate of key present in binaryData");
    }
    for (const key of Object.keys(binaryData ?? {})) yield* validateKey("binaryData", key);
    if (bytesOf(data, "utf8") + bytesOf(binaryData, "base64") > MAX_BYTES) yield tooLong("[]", MAX_BYTES);
  },
};

function* validateJson(key: string, encoded: string | undefined): FieldErrors {
  if (encoded === undefined) return;
  const text = Buffer.from(encoded, "base64").toString().trim();
  const fault = (why: string) => invalid(`data[${key}]`, "<secret contents redacted>", why);
  try {
    const value: unknown = JSON.parse(text);
    if (value !== null && !isRecord(value))
      yield fault(`json: cannot unmarshal ${jsonTypeOf(value)} into Go value of type map[string]interface {}`);
  } catch {
    yield fault(
      /^[^{]/.test(text)
        ? `invalid character '${text.charAt(0)}' looking for beginning of value`
        : "unexpected end of JSON input",
    );
  }
}

function* validateSecretType({ type, data, metadata }: Secret): FieldErrors {
  const lacks = (key: string) => own(data, key) === undefined;
  for (const key of REQUIRED_KEYS.get(type) ?? []) if (lacks(key)) yield required(`data[${key}]`);
  if (type === "kubernetes.io/ssh-auth" && own(data, "ssh-privatekey") === "") yield required("data[ssh-privatekey]");
  if (type.startsWith("kubernetes.io/docker")) {
    for (const key of REQUIRED_KEYS.get(type) ?? []) yield* validateJson(key, own(data, key));
  }
  if (type === "kubernetes.io/basic-auth" && lacks("username") && lacks("password")) {
    yield* [required("data[username]"), required("data[password]")];
  }
  const account = "kubernetes.io/service-account.name";
  if (type === "kubernetes.io/service-account-token" && !metadata.annotations?.[account]) {
    yield required(`metadata.annotations[${account}]`);
  }
}

export const secretBehaviour: Behaviour<Secret> = {
  selectableFields: ({ type }) => ({ type }),

  *warnings({ type, data }) {
    if (type !== "kubernetes.io/tls") return;
    const isPem = (key: string) => Buffer.from(own(data, key) ?? "", "base64").includes("-----BEGIN ");
    if (!isPem("tls.crt")) yield "tls: failed to find any PEM data in certificate input";
    else if (!isPem("tls.key")) yield "tls: failed to find any PEM data in key input";
  },

  *validate(secret, old) {
    if (old) yield* immutable("type", secret.type, old.type);
    yield* validateFrozen(secret, old);
    for (const key of Object.keys(secret.data ?? {})) yield* validateKey("data", key);
    if (bytesOf(secret.data, "base64") > MAX_BYTES) yield tooLong("data", MAX_BYTES);
    yield* validateSecretType(secret);
  },
};
