import type { Step } from "./format/step.ts";
import type { Session } from "./session.ts";

/** Has a say in a run, from outside the scenario. This is how `explore` disturbs one. */
export interface Director {
  /** Called before each step. Returns the step to perform in its place, or nothing to pass over it. */
  before(step: Step, session: Session): Promise<Step | undefined>;
  /** Called after the last step. Throws if the world is not left as it should be. */
  finish(session: Session): Promise<void>;
  /** Told what has ended the run. */
  noteFailure(error: unknown, session: Session): void;
  /** Whether the run has left the course that the scenario was written for. Its faults may then be idle. */
  readonly isDisturbed: boolean;
}
