export type { ClockReading } from "./live/clock-routes.ts";
export { type Access, listen } from "./live/listen.ts";
export { LiveWorld } from "./live/live-world.ts";
export { createServer, type ServerOptions } from "./server.ts";
