import { setFlagsFromString } from "node:v8";

/** Later releases of V8 have other flags, and complain of those that they do not know. */
const isNode20 = process.versions.v8.startsWith("11.");

// Call these late: once a flag has changed, V8 takes no ready bytecode, neither the bundle's nor Node's own.

/** Orrery's time is spread over many functions, and V8 gets round to them all sooner if it inlines less into each. */
export function inlineLess(): void {
  if (isNode20) setFlagsFromString("--max-inlined-bytecode-size-cumulative=200");
}

/** A request calls hundreds of short functions once each, and V8 would wait for thousands of requests to optimize them. */
export function optimizeSooner(): void {
  inlineLess();
  if (isNode20) setFlagsFromString("--interrupt-budget=10000");
}
