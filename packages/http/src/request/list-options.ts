import type { Selection } from "@orrery/apiserver";
import {
  ApiError,
  type FieldErrors,
  forbidden,
  goQuote,
  oneOf,
  parseFieldSelector,
  parseLabelSelector,
} from "@orrery/model";
import type { Target } from "../exchange.ts";
import { checkOptions, flag, integer } from "./query.ts";

/** The parameters of a list, a watch and a deletecollection. Text that was not given is empty. */
export interface ListOptions {
  readonly selection: Selection;
  readonly resourceVersion: string;
  readonly resourceVersionMatch: string;
  readonly limit: number;
  readonly continue: string;
  readonly timeoutSeconds: number;
  readonly allowWatchBookmarks: boolean;
  readonly sendInitialEvents: boolean | undefined;
}

const MATCH = "resourceVersionMatch";

function* listFaults(options: ListOptions): FieldErrors {
  const { resourceVersion, resourceVersionMatch: match } = options;
  if (match) {
    if (!resourceVersion) yield forbidden(MATCH, `${MATCH} is forbidden unless resourceVersion is provided`);
    if (options.continue) yield forbidden(MATCH, `${MATCH} is forbidden when continue is provided`);
    yield* oneOf(MATCH, match, ["Exact", "NotOlderThan", ""]);
    if (match === "Exact" && resourceVersion === "0")
      yield forbidden(MATCH, `${MATCH} "exact" is forbidden for resourceVersion "0"`);
  }
  if (options.sendInitialEvents !== undefined)
    yield forbidden("sendInitialEvents", "sendInitialEvents is forbidden for list");
}

function* watchFaults(options: ListOptions): FieldErrors {
  const { sendInitialEvents, resourceVersionMatch: match } = options;
  if (sendInitialEvents !== undefined && match !== "NotOlderThan")
    yield forbidden(MATCH, `sendInitialEvents requires setting ${MATCH} to NotOlderThan`);
  if (!match) return;
  if (sendInitialEvents === undefined)
    yield forbidden(MATCH, `${MATCH} is forbidden for watch unless sendInitialEvents is provided`);
  yield* oneOf(MATCH, match, ["NotOlderThan"]);
  if (options.continue) yield forbidden(MATCH, `${MATCH} is forbidden when continue is provided`);
}

export function listOptions(query: URLSearchParams, { namespace, name }: Target, verb: "list" | "watch"): ListOptions {
  const fields = parseFieldSelector(query.get("fieldSelector") ?? "");
  const options = {
    selection: {
      namespace,
      labels: parseLabelSelector(query.get("labelSelector") ?? ""),
      fields: name ? [...fields, { field: "metadata.name", value: name, negated: false }] : fields,
    },
    resourceVersion: query.get("resourceVersion") ?? "",
    resourceVersionMatch: query.get(MATCH) ?? "",
    limit: integer(query, "limit") ?? 0,
    continue: query.get("continue") ?? "",
    timeoutSeconds: integer(query, "timeoutSeconds") ?? 0,
    allowWatchBookmarks: flag(query, "allowWatchBookmarks") ?? false,
    sendInitialEvents: flag(query, "sendInitialEvents"),
  };
  checkOptions("ListOptions", verb === "watch" ? watchFaults(options) : listFaults(options));
  return options;
}

/** 0 if none was given. Only a list takes a malformed one for the client's fault. */
export function parseVersion(text: string, verb: "get" | "list" | "watch"): number {
  if (/^\d*$/.test(text)) return Number(text);
  const fault = `resourceVersion: Invalid value: ${goQuote(text)}: strconv.ParseUint: parsing ${goQuote(text)}: invalid syntax`;
  throw verb === "list" ? ApiError.badRequest(`invalid resource version: ${fault}`) : ApiError.unclassified(fault);
}
