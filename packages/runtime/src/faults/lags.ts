import type { Change } from "@orrery/store";
import { Subject } from "rxjs";
import { type Connection, covers, type Scope } from "./scope.ts";

/** Watch events that reach controllers late. */
export interface Lag extends Scope {
  /** In milliseconds. */
  readonly by: number;
  /** Changes that the list of a controller which is about to start does not show, oldest first. */
  missed?: readonly Change[];
  /** Whether it has kept a change from a controller that watches or reads that kind. */
  isNoticed?: boolean;
}

/** The lags that are in force in a world. */
export class Lags {
  readonly #inForce = new Set<Lag>();
  /** Emits when a lag has begun or ended. */
  readonly changes = new Subject<void>();

  get areAny(): boolean {
    return this.#inForce.size > 0;
  }

  begin(lag: Lag): void {
    this.#inForce.add(lag);
    this.changes.next();
  }

  end(lag: Lag): void {
    if (this.#inForce.delete(lag)) this.changes.next();
  }

  /** Of lags that overlap, the longest counts. */
  delayOf(connection: Connection, resource: string): number {
    let delay = 0;
    for (const lag of this.#inForce) if (covers(lag, connection, resource)) delay = Math.max(delay, lag.by);
    return delay;
  }

  notice(connection: Connection, resource: string): void {
    for (const lag of this.#inForce) lag.isNoticed ||= covers(lag, connection, resource);
  }

  /** What the first list over a connection lacks. A later list is fresh. */
  takeMissed({ controller, cluster }: Connection): readonly Change[] {
    const lag = [...this.#inForce].find(
      (each) => each.missed && each.controller === controller && each.cluster === cluster,
    );
    const missed = lag?.missed ?? [];
    if (lag) lag.missed = undefined;
    return missed;
  }
}
