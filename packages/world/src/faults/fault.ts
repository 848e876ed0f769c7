// Faults as plain data, spelled as in a scenario. Durations are in milliseconds.
import { counted, formatDuration } from "@orrery/model";
import type { ApiErrorReason, ApiVerb } from "@orrery/runtime";

export interface LagFault {
  /** Every controller unless given. */
  readonly controller?: string;
  /** As for kubectl. Every kind unless given. */
  readonly kind?: string;
  readonly by: number;
}

export interface CrashFault {
  readonly controller: string;
  /** 0 unless given. Events do not count. */
  readonly afterWrites?: number;
  /** 0 unless given. */
  readonly down?: number;
  /** It starts again from a list that was made before its last write. */
  readonly stale?: boolean;
}

export interface ApiFault {
  /** Every controller unless given. */
  readonly controller?: string;
  /** Every write unless given. */
  readonly verb?: ApiVerb;
  /** As for kubectl. Every kind but Event unless given. */
  readonly kind?: string;
  readonly subresource?: string;
  /** `Timeout` unless given. */
  readonly error?: ApiErrorReason;
  /** How many matching requests pass first. */
  readonly after?: number;
  /** Until it is healed unless given. */
  readonly times?: number;
  /** The write is stored, and only its answer is lost. */
  readonly committed?: boolean;
}

export type Fault =
  | { readonly lag: LagFault }
  | { readonly crash: CrashFault }
  | { readonly api: ApiFault }
  | { readonly partition: string }
  | { readonly nodeDown: string };

/** A fault that has been set off in a world. */
export interface Injected {
  /** Why it has made no difference so far. Undefined once it has. */
  whyIdle(): string | undefined;
  /** Whether it is over, by itself or by `end`. */
  isSpent(): boolean;
  end(): void;
}

/** What one type of fault provides. It calls `end` of the `Injected` that wraps it if it runs out by itself. */
export type Effect = Omit<Injected, "isSpent">;

export const DEFAULT_ERROR = "Timeout";

/** "create requests of replicaset for Pod" */
export function describeRequests({ controller, verb, kind, subresource }: ApiFault, noun = "requests"): string {
  const target = [kind, subresource].filter(Boolean).join("/");
  return `${verb ?? "write"} ${noun}${controller ? ` of ${controller}` : ""}${target ? ` for ${target}` : ""}`;
}

function describeApi(fault: ApiFault): string {
  const { error = DEFAULT_ERROR, after, times, committed } = fault;
  const isOne = times === undefined || times === 1;
  const requests = `${times ?? "every"} ${describeRequests(fault, isOne ? "request" : "requests")}`;
  const stored = committed ? `${isOne ? "is" : "are"} stored, but ` : "";
  return `${requests} ${stored}${isOne ? "fails" : "fail"} with ${error}${after ? `, after ${after} that ${after === 1 ? "passes" : "pass"}` : ""}`;
}

function describeCrash({ controller, afterWrites, down, stale }: CrashFault): string {
  const death = `${controller} crashes${afterWrites ? ` after ${counted(afterWrites, "write")}` : ""}`;
  return `${death} and restarts ${down ? `${formatDuration(down)} later` : "at once"}${stale ? " from a stale list" : ""}`;
}

export function describeFault(fault: Fault): string {
  if ("crash" in fault) return describeCrash(fault.crash);
  if ("api" in fault) return describeApi(fault.api);
  if ("nodeDown" in fault) return `${fault.nodeDown} stops reporting`;
  if ("partition" in fault) return `${fault.partition} is cut off from its hub`;
  const { controller = "every controller", kind, by } = fault.lag;
  return `${controller} sees ${kind ? `changes to ${kind}` : "all changes"} ${formatDuration(by)} late`;
}
