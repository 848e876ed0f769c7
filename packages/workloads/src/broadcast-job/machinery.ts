// All that a world needs only once it meets a BroadcastJob.
export { run } from "./controller.ts";
export { schema } from "./schema.ts";
export { validate, withDefaults } from "./webhook.ts";
