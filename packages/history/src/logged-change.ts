import { describeObject, formatTime } from "@orrery/model";
import type { Change, ChangeType } from "@orrery/store";
import type { StaleView } from "./stale-views.ts";

/** A change as reports show it, without its bodies. */
export interface LoggedChange {
  readonly version: number;
  readonly time: string;
  readonly cluster: string;
  readonly type: ChangeType;
  readonly object: string;
  readonly writer: string;
  readonly reason: string;
  /** What the writer's cache held beside the truth. Left out if they agreed. */
  readonly stale?: readonly StaleView[];
  /** The faults that were in force, in words. Left out if there were none. */
  readonly faults?: readonly string[];
}

/** What a change says by itself. `History.tell` adds what takes the rest of the log. */
export const loggedChange = ({ version, time, cluster, type, object, writer, reason }: Change): LoggedChange => ({
  version,
  time: formatTime(time),
  cluster,
  type,
  object: describeObject(object),
  writer,
  reason,
});
