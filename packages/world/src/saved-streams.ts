// How far each random stream has come, as a world keeps it in its database. The names are part of the stored format.
import type { Chance } from "@orrery/kernel";
import type { ChangeLog } from "@orrery/store";

const STREAM = "stream ";
const FLOOR = "streamFloor";

const MOST_STREAMS = 10_000;

/** A stream that has no saved position begins at the floor. That is 0 until a served world has retired streams. */
export class SavedStreams {
  readonly #log: ChangeLog;
  #floor: number;

  constructor(log: ChangeLog) {
    this.#log = log;
    this.#floor = Number(log.stateNamed(FLOOR) ?? 0);
  }

  positionOf(key: string): number {
    return Number(this.#log.stateNamed(STREAM + key) ?? this.#floor);
  }

  /** The state of the streams that have moved since the last time. */
  takeMoved(chance: Chance): [string, unknown][] {
    return chance.takeMoved().map(([key, drawn]) => [STREAM + key, drawn]);
  }

  /**
   * Each Job has a stream, so a world that runs for ever cannot keep them all. Nor can it just forget them: a Job that
   * is made again would give its pods uids that have been used. So all go on from where the furthest has come.
   */
  retireIfMany(): void {
    const positions = this.#log.statesNamed(STREAM) as number[];
    if (positions.length <= MOST_STREAMS) return;
    this.#floor = positions.reduce((furthest, position) => Math.max(furthest, position), this.#floor);
    this.#log.replaceStates(STREAM, [FLOOR, this.#floor]);
  }
}
