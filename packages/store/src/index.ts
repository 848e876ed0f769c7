export type { Attribution, Change, ChangeType } from "./change.ts";
export { ChangeLog, type LogQuery, type Saved, type State } from "./change-log.ts";
export { FORMAT_VERSION } from "./database.ts";
export { ClusterStore, Store } from "./store.ts";
export { openTrace, writeTrace } from "./trace.ts";
