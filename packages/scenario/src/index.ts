export { Selection } from "./checks/selection.ts";
export { DirectSteps, optionsInCode } from "./direct-steps.ts";
export type { Director } from "./director.ts";
export { SCENARIO_WRITER } from "./drivers/driver.ts";
export {
  type BadInput,
  BrokenInvariant,
  describeBadInput,
  describePlace,
  type Place,
  sifted,
  SourceError,
  StepFailure,
  withPlace,
} from "./errors.ts";
export { FileAccess, type FilePolicy } from "./files/access.ts";
export { discover, entriesInText, type Entry, entryAt } from "./files/discover.ts";
export { readText } from "./files/disk.ts";
export { findManifests, readManifests } from "./files/find-manifests.ts";
export { type Manifest, namespaceOf, textAt } from "./files/manifests.ts";
export { ENDING_SIGNALS } from "./files/uninterrupted.ts";
export { scenarioJsonSchema } from "./format/json-schema.ts";
export { outlineOf } from "./format/scenario.ts";
export type { Check, Step } from "./format/step.ts";
export { listed } from "./format/values.ts";
export { lessonsFolder, shippedLessons } from "./lessons/shipped.ts";
export { located, ownStack, pluginErrorOf, pluginErrorsOf } from "./plugins/places.ts";
export { pluginsIn } from "./plugins/with-plugins.ts";
export type { Difference, Failure, PluginError, ScenarioResult } from "./result.ts";
export { runAndRead, type RunOptions, runScenario, runScenarioIn } from "./run.ts";
export { worldOptionsOf } from "./scenario-world.ts";
export type { Session } from "./session.ts";

/** Loaded on demand, with its Kubernetes client, so that a run in the simulator does not pay for it. */
export const loadRealClusters = async () => (await import("./real/real-clusters.ts")).RealClusters;
