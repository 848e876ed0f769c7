export type { NameProblem } from "@orrery/naming";
export { audit } from "./audit/audit.ts";
export type { AuditReport, DerivedName, Finding } from "./audit/report.ts";
export { looksLikeFinding, readFinding, type SavedFinding, writeFinding } from "./findings/format.ts";
export { identityOf, scenarioOf } from "./findings/identity.ts";
export { replayFinding, type ReplayResult } from "./findings/replay.ts";
export { bySize, type Lead, Tally } from "./findings/tally.ts";
export type { Clash, Completion } from "./kinds/clashes.ts";
export { type KindReport, type WeighedKind, weighKinds } from "./kinds/weigh.ts";
export { describeSites, type SiteReport } from "./sites.ts";
export { compareSchemes, type Comparison, type SchemeReport } from "./compare/compare.ts";
export { BIRTHDAY, type Counterexample } from "./compare/counterexamples.ts";
export {
  describeDisturbance,
  type Disturbance,
  FAULT_TYPES,
  type FaultType,
  type Plan,
} from "./explore/disturbance.ts";
export { type ExploreOptions, Explorer, type Replay, type Trial } from "./explore/explorer.ts";
