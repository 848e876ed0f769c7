export { differencesOf, type FieldDifference } from "./differences.ts";
export { explain, type Explanation, type Question } from "./explain.ts";
export { History, type NameStory, type ScenarioInfo } from "./history.ts";
export { type LoggedChange, loggedChange } from "./logged-change.ts";
export type { StaleView } from "./stale-views.ts";
