export { LiveWorld } from "./live/live-world.ts";
export { createServer, type ServerOptions } from "./server.ts";
