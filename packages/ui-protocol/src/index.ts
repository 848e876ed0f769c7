// The page and its server ship together, so none of this is public. Times are virtual, in milliseconds since 1970.
export type * from "./details.ts";
export type * from "./fleet.ts";
export type * from "./questions.ts";
export type * from "./recording.ts";
export type * from "./timeline.ts";
