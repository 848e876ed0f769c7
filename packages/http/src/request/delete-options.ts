import { deleteOptionFaults, type DeleteOptions } from "@orrery/apiserver";
import { ApiError, goPrint, goQuote, isList, isRecord, type JsonRecord } from "@orrery/model";
import { jsonTypeOf } from "@orrery/schema";
import type { Call } from "../exchange.ts";
import { documentIn } from "./body.ts";
import { MalformedBody } from "./json-text.ts";
import { checkOptions, flag, integer } from "./query.ts";
import { dryRunFaults } from "./write-options.ts";

type Options = DeleteOptions & { readonly dryRun: readonly string[] };

const isText = (value: unknown): value is string => typeof value === "string";
const isTexts = (value: unknown): value is readonly string[] => isList(value) && value.every(isText);
const isFlag = (value: unknown): value is boolean => typeof value === "boolean";
const isInteger = (value: unknown): value is number => Number.isInteger(value);

function fromQuery(query: URLSearchParams): Options {
  const text = (name: string) => query.get(name) ?? undefined;
  return {
    gracePeriodSeconds: integer(query, "gracePeriodSeconds"),
    preconditions: { uid: text("uid"), resourceVersion: text("resourceVersion") },
    orphanDependents: flag(query, "orphanDependents"),
    propagationPolicy: text("propagationPolicy"),
    dryRun: query.getAll("dryRun"),
  };
}

function field<T>(record: JsonRecord, name: string, goType: string, is: (value: unknown) => value is T): T | undefined {
  const value = record[name] ?? undefined;
  if (value === undefined || is(value)) return value;
  const place = `Go struct field DeleteOptions.${name} of type ${goType}`;
  throw ApiError.unclassified(`json: cannot unmarshal ${jsonTypeOf(value)} into ${place}`);
}

function fromBody(call: Call): Options {
  let body: unknown;
  try {
    body = documentIn(call).value ?? {};
  } catch (error) {
    throw error instanceof MalformedBody ? ApiError.badRequest(error.message) : error;
  }
  if (!isRecord(body)) throw ApiError.badRequest("the body of a delete must be a DeleteOptions object");
  if (body.kind && body.kind !== "DeleteOptions") {
    const unknown = `no kind ${goQuote(goPrint(body.kind))} is registered for version ${goQuote(goPrint(body.apiVersion ?? "v1"))}`;
    throw ApiError.unclassified(`${unknown} in scheme "pkg/apis/meta/internalversion/scheme/register.go:27"`);
  }
  const preconditions = field(body, "preconditions", "v1.Preconditions", isRecord) ?? {};
  return {
    gracePeriodSeconds: field(body, "gracePeriodSeconds", "int64", isInteger),
    preconditions: {
      uid: field(preconditions, "uid", "types.UID", isText),
      resourceVersion: field(preconditions, "resourceVersion", "string", isText),
    },
    orphanDependents: field(body, "orphanDependents", "bool", isFlag),
    propagationPolicy: field(body, "propagationPolicy", "v1.DeletionPropagation", isText),
    dryRun: field(body, "dryRun", "[]string", isTexts) ?? [],
  };
}

/** A body, if there is one, replaces the query altogether. */
export function deleteOptions(call: Call): { options: DeleteOptions; dryRun: boolean } {
  const { dryRun, ...options } = call.body.length > 0 ? fromBody(call) : fromQuery(call.query);
  checkOptions("DeleteOptions", [...deleteOptionFaults(options), ...dryRunFaults(dryRun)]);
  return { options, dryRun: dryRun.length > 0 };
}
