import { History } from "@orrery/history";
import { controllerOf } from "@orrery/model";
import type { Change, ChangeLog } from "@orrery/store";
import type { Answer, Argument, Questions } from "@orrery/ui-protocol";
import { Bodies } from "./bodies.ts";
import { changeAt } from "./change.ts";
import { fleetAt } from "./fleet.ts";
import { LogIndex } from "./log-index.ts";
import { Moment } from "./moment.ts";
import { objectAt } from "./object.ts";
import { type Summary, summaryOf } from "./summary.ts";
import { nearestTo, timelineOf } from "./timeline.ts";

type Asked<Name extends keyof Questions> = Omit<Argument<Name>, "recording">;

const MAX_ROWS = 500;

/** Answers the page's questions about one log. The log may grow and be compacted between any two of them. */
export class Views {
  readonly #index: LogIndex;
  readonly #bodies: Bodies;
  #compactedVersion = 0;

  constructor(readonly log: ChangeLog) {
    this.#index = new LogIndex(log);
    this.#bodies = new Bodies(this.#index);
  }

  summary(): Summary {
    this.#catchUp();
    return summaryOf(this.#index, this.#history());
  }

  /** A version that the log does not reach, or no longer does, gives the nearest that it has. */
  fleet({ version, unfolded }: Asked<"fleet">): Answer<"fleet"> {
    return fleetAt(this.#bodies, this.#moment(version), unfolded);
  }

  timeline({ from, to, columns }: Asked<"timeline">): Answer<"timeline"> {
    this.#catchUp();
    return timelineOf(this.#index.entries, from, to, columns);
  }

  changes({ version, direction, count }: Asked<"changes">): Answer<"changes"> {
    this.#catchUp();
    return nearestTo(this.#index.entries, version, direction, Math.min(count, MAX_ROWS))
      .filter((entry) => entry.version > this.#compactedVersion)
      .map((entry) => this.#bodies.row(entry));
  }

  change({ version }: Asked<"change">): Answer<"change"> {
    this.#catchUp();
    return changeAt(this.#bodies, this.#history(), version);
  }

  object({ uid, version }: Asked<"object">): Answer<"object"> {
    return objectAt(this.#bodies, this.#moment(version), uid);
  }

  #catchUp(): void {
    this.#index.catchUp();
    if (this.#compactedVersion !== this.log.compactedVersion) this.#bodies.forgetDropped();
    this.#compactedVersion = this.log.compactedVersion;
  }

  #moment(version: number): Moment {
    this.#catchUp();
    const nearest = Math.max(Math.min(version, this.#index.lastVersion), this.#compactedVersion);
    return new Moment(this.#index, this.log.marks(), nearest);
  }

  #history(): History {
    return new History(this.log, { log: this.log, at: (change) => this.#siblingsAt(change) });
  }

  #siblingsAt({ cluster, resource, object, version }: Change): string[] {
    const owner = controllerOf(object)?.uid;
    return this.#index
      .existing(cluster, resource, version)
      .filter((entry) => this.#bodies.digest(entry).controller === owner)
      .map(({ life }) => life.key);
  }
}
