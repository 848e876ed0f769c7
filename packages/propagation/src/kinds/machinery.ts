// All of the kinds that a world needs only once it has a hub.
export { kinds } from "./definitions.ts";
export { initialObjects } from "./initial-objects.ts";
export { mutate, validate } from "./webhooks.ts";
