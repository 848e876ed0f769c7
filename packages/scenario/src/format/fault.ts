// The value of `fault` and `heal`.
import { API_ERROR_REASONS, API_VERBS } from "@orrery/runtime";
import type { Fault } from "@orrery/world";
import * as z from "zod";
import { choice, duration, mapping, text, wholeNumber } from "./values.ts";

const controller = text.optional().describe("Every controller unless given.");

const lag = mapping({
  controller,
  kind: text.optional().describe("Every kind unless given."),
  by: duration.refine((by) => by > 0, "a lag must be longer than 0s").describe("How late each change arrives."),
}).describe("A controller's cache is behind.");

const crash = mapping({
  controller: text,
  afterWrites: wholeNumber.optional().describe("It dies after this many more writes, Events aside. 0 unless given."),
  down: duration.optional().describe("How long it stays dead. 0s unless given."),
  stale: z.boolean().optional().describe("Its new list is from before its last write, and catches up after 1s."),
}).describe("A controller dies, and starts again with nothing remembered.");

const SUBRESOURCES = ["status", "scale", "binding", "eviction", "finalize"] as const;

const api = mapping({
  controller,
  verb: choice("verb", API_VERBS).optional().describe("Every write unless given."),
  kind: text.optional().describe("Every kind but Event unless given."),
  subresource: choice("subresource", SUBRESOURCES).optional().describe("Only requests for this one."),
  error: choice("error", API_ERROR_REASONS).optional().describe("The reason in the answer. Timeout unless given."),
  after: wholeNumber.optional().describe("This many matching requests pass first."),
  times: z.int().min(1).optional().describe("How many requests fail. Unless given, all until it is healed."),
  committed: z.boolean().optional().describe("The write is stored, and only its answer is lost."),
}).describe("Requests of controllers fail.");

const TYPES = {
  lag: lag.optional(),
  crash: crash.optional(),
  api: api.optional(),
  partition: text.optional().describe("A member cluster, which its hub then cannot reach."),
  nodeDown: text.optional().describe("A node, whose kubelet then stops acting and reporting."),
};

export const fault = mapping(TYPES)
  .refine((given) => Object.keys(given).length === 1, `a fault is exactly one of ${Object.keys(TYPES).join(", ")}`)
  .meta({ minProperties: 1, maxProperties: 1 }) as z.ZodType as z.ZodType<Fault>;
