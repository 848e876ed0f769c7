import { MAX_MANAGER_BYTES, validateManager, type WriteRequest } from "@orrery/apiserver";
import { type FieldErrors, forbidden, oneOf, required, unsupported } from "@orrery/model";
import type { Call, Target } from "../exchange.ts";
import { checkOptions } from "./query.ts";

const UNPRINTABLE = /(?! )[\p{C}\p{Z}]/gu;
const VALIDATIONS = ["Ignore", "Strict", "Warn"] as const;

export function* dryRunFaults(dryRun: readonly string[]): FieldErrors {
  if (dryRun.some((value) => value !== "All")) yield unsupported("dryRun", dryRun, ["All"]);
}

function* writeFaults(query: URLSearchParams, verb: string): FieldErrors {
  const manager = query.get("fieldManager") ?? "";
  if (verb === "apply" && !manager) yield required("fieldManager", "is required for apply patch");
  if (verb === "patch" && query.has("force")) yield forbidden("force", "may not be specified for non-apply patch");
  yield* validateManager(manager, "fieldManager");
  yield* dryRunFaults(query.getAll("dryRun"));
  yield* oneOf("fieldValidation", query.get("fieldValidation") ?? "", ["", ...VALIDATIONS]);
}

/** A client that names no field manager is known by its program: `kubectl/v1.34.3 (linux/amd64)` is `kubectl`. */
function managerOf({ query, headers }: Call): string {
  const program = () => headers["user-agent"]?.split("/", 1)[0]?.replaceAll(UNPRINTABLE, "");
  return query.get("fieldManager") || program()?.slice(0, MAX_MANAGER_BYTES) || "unknown";
}

/** In the log, the writer of a change is its field manager, and the reason is the request. */
export function attributed(call: Call): WriteRequest & { readonly fieldManager: string } {
  const fieldManager = managerOf(call);
  return { writer: fieldManager, reason: `${call.method} /${call.segments.join("/")}`, fieldManager, warn: call.warn };
}

const OPTIONS = { create: "CreateOptions", update: "UpdateOptions", patch: "PatchOptions", apply: "PatchOptions" };

export function writeRequest(call: Call, { subresource }: Target, verb: keyof typeof OPTIONS) {
  const { query } = call;
  if (query.size > 0 || verb === "apply") checkOptions(OPTIONS[verb], writeFaults(query, verb));
  const asked = query.get("fieldValidation");
  const { writer, reason, fieldManager, warn } = attributed(call);
  return {
    writer,
    reason,
    fieldManager,
    warn,
    subresource,
    dryRun: query.has("dryRun"),
    fieldValidation: VALIDATIONS.find((known) => known === asked),
    token: call.services.token,
  };
}
