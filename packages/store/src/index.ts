export type { Attribution, Change, ChangeType } from "./change.ts";
export { ChangeLog, FORMAT_VERSION, type LogQuery } from "./change-log.ts";
export { ClusterStore, Store } from "./store.ts";
export { openTrace, writeTrace } from "./trace.ts";
