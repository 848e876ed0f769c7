import { typeTable } from "@orrery/builtins";
import { ApiError, goQuote, type JsonRecord, own } from "@orrery/model";
import { readStruct } from "./structs.ts";
import { asMessage, asText, ProtobufError, single } from "./wire-format.ts";

const MAGIC = Buffer.from("k8s\0");

/** The type table names a struct for the first label of its group: `rbac.v1.Role`. */
function structOf(apiVersion: string, kind: string): string {
  // Clients label their options with the version of whatever they delete.
  if (kind === "DeleteOptions") return "meta.v1.DeleteOptions";
  const [version, group = "core"] = apiVersion.split("/", 2).toReversed();
  const struct = `${group.split(".", 1).join("")}.${version}.${kind}`;
  if (own(typeTable.structs, struct)) return struct;
  throw new ProtobufError(`no kind ${goQuote(kind)} is registered for version ${goQuote(apiVersion)}`);
}

function openEnvelope(bytes: Buffer): JsonRecord {
  if (!bytes.subarray(0, MAGIC.length).equals(MAGIC)) {
    throw new ProtobufError("provided data does not appear to be a protobuf message, expected prefix [107 56 115 0]");
  }
  const envelope = asMessage(bytes.subarray(MAGIC.length));
  const type = asMessage(single(envelope, 1));
  const [apiVersion, kind] = [asText(single(type, 1)), asText(single(type, 2))];
  return { apiVersion, kind, ...readStruct(structOf(apiVersion, kind), single(envelope, 2), 0) };
}

/** The JSON form of a request body of the type `application/vnd.kubernetes.protobuf`. */
export function decodeProtobuf(bytes: Uint8Array): JsonRecord {
  try {
    return openEnvelope(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength));
  } catch (cause) {
    if (!(cause instanceof ProtobufError)) throw cause;
    throw ApiError.badRequest(`the protobuf body cannot be read: ${cause.message}`, { cause });
  }
}
