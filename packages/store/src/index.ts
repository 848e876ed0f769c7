export { type Attribution, type Change, type ChangeType, STALE_LIMIT, type Staleness } from "./change.ts";
export { ChangeLog, type State } from "./change-log.ts";
export type { LogQuery } from "./log-query.ts";
export { type Excerpt, type Mark, unhealed } from "./mark.ts";
export type { Heading } from "./rows.ts";
export { ClusterStore, Store } from "./store.ts";
export { openTrace, writeTrace } from "./trace.ts";
