import { formatTime, parseDuration } from "@orrery/model";
import type { FastifyInstance } from "fastify";
import type { LiveWorld } from "./live-world.ts";

export interface ClockReading {
  readonly time: string;
  /** 0 while the clock is paused. */
  readonly speed: number;
}

/** What `orrery clock` calls. Each route answers with the clock's reading once it has done its work. */
export function addClockRoutes(server: FastifyInstance, live: LiveWorld): void {
  const runningSpeed = live.speed || 1;
  const read = () => live.transact((): ClockReading => ({ time: formatTime(live.world.now()), speed: live.speed }));
  const advance = (by: unknown) => live.advance(parseDuration(typeof by === "string" ? by : ""));

  server.get("/orrery/clock", read);
  server.post("/orrery/clock/pause", () => live.setSpeed(0).then(read));
  server.post("/orrery/clock/resume", () => live.setSpeed(runningSpeed).then(read));
  server.post<{ Querystring: { by?: unknown } }>("/orrery/clock/advance", ({ query }) => advance(query.by).then(read));
}
