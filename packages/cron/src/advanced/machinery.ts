// All that a world needs only once it meets an AdvancedCronJob.
export { run } from "./controller.ts";
export { withDefaults } from "./defaults.ts";
export { validate } from "./rules.ts";
export { schema } from "./schema.ts";
