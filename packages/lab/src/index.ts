export type { NameProblem } from "@orrery/naming";
export { audit } from "./audit/audit.ts";
export type { AuditReport, DerivedName, Finding } from "./audit/report.ts";
