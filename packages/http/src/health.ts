import { PAGE_NOT_FOUND } from "./answer/refusals.ts";
import type { Answer, Call } from "./exchange.ts";

/** The release that is simulated. Charts and operators decide by it what they may use. */
export const VERSION = {
  major: "1",
  minor: "34",
  emulationMajor: "1",
  emulationMinor: "34",
  minCompatibilityMajor: "1",
  minCompatibilityMinor: "33",
  gitVersion: "v1.34.3",
  gitCommit: "",
  gitTreeState: "",
  buildDate: "",
  goVersion: "",
  compiler: "orrery",
  platform: `${process.platform}/${process.arch}`,
};

const CHECKS = ["ping", "log", "etcd"];

/** A server that answers at all is healthy: it has no parts that could start late or fail apart. */
export function health({ segments: [endpoint, check, ...rest], query }: Call): Answer {
  if (check !== undefined) return CHECKS.includes(check) && rest.length === 0 ? { body: "ok" } : PAGE_NOT_FOUND;
  if (!query.has("verbose")) return { body: "ok" };
  return { body: `${CHECKS.map((name) => `[+]${name} ok\n`).join("")}${endpoint} check passed\n` };
}
