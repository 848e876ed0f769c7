export { type Act, actOf } from "./act.ts";
export { differencesOf } from "./differences.ts";
export { explain, type Explanation, type Question } from "./explain.ts";
export { History } from "./history.ts";
export { type LoggedChange, loggedChange } from "./logged-change.ts";
export type { StaleView } from "./stale-views.ts";
