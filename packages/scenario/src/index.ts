export { discover, type Entry, entryAt } from "./files/discover.ts";
export { scenarioJsonSchema } from "./format/json-schema.ts";
export type { Difference, Evidence, Failure, LoggedChange, ScenarioResult } from "./result.ts";
export { loggedChange } from "./result.ts";
export { type RunOptions, runScenario, runScenarioIn } from "./run.ts";
export { worldOptionsOf } from "./scenario-world.ts";
