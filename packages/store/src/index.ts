export { type Attribution, type Change, type ChangeType, STALE_LIMIT, type Staleness } from "./change.ts";
export { ChangeLog, type Saved, type State } from "./change-log.ts";
export { FORMAT_VERSION } from "./database.ts";
export type { LogQuery } from "./log-query.ts";
export type { Excerpt, Happening, Mark } from "./mark.ts";
export type { Heading } from "./rows.ts";
export { ClusterStore, Store } from "./store.ts";
export { openTrace, writeTrace } from "./trace.ts";
