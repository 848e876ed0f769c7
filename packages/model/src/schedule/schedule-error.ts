/** A schedule does not parse. The message is the one that Kubernetes gives. */
export class ScheduleError extends Error {
  override readonly name = "ScheduleError";
}
