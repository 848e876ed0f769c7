export { LiveWorld } from "./live/live-world.ts";
