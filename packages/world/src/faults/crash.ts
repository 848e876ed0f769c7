import { SECOND } from "@orrery/model";
import type { Lag } from "@orrery/runtime";
import type { Change } from "@orrery/store";
import type { World } from "../world.ts";
import type { CrashFault, Effect } from "./fault.ts";

/** How long a stale list takes to catch up, and by how many changes it is behind at most. */
const STALE_FOR = SECOND;
const MOST_MISSED = 1000;

/** The changes of a cluster from the controller's last write on. If it made none of late, those after `since`. */
function missedBy(controller: string, cluster: string, since: number, { store: { log } }: World): Change[] {
  const latest = [...log.read({ cluster, after: log.compactedVersion, last: MOST_MISSED })];
  const lastWrite = latest.findLastIndex(({ writer, resource }) => writer === controller && resource !== "events");
  return lastWrite < 0 ? latest.filter(({ version }) => version > since) : latest.slice(lastWrite);
}

export function crash(fault: CrashFault, world: World, cluster: string | undefined, runOut: () => void): Effect {
  const { controller: name, afterWrites = 0, down = 0, stale } = fault;
  const { kernel, fleet, supervisor } = world;
  const controller = world.controller(name);
  const since = world.store.version;
  const staleLists: Lag[] = [];

  function restart(): void {
    if (!stale) return runOut();
    const homes = fleet.all.filter(({ spec }) => fleet.controllersOf(spec).includes(controller));
    for (const home of homes.filter((each) => outage.concerns(controller, each.name))) {
      const missed = missedBy(name, home.name, since, world);
      staleLists.push({ controller: name, cluster: home.name, by: STALE_FOR, missed });
    }
    for (const lag of staleLists) fleet.lags.begin(lag);
    // Set before the controller's own timers, so that it catches up in one go.
    kernel.at(kernel.now() + STALE_FOR, runOut);
    outage.end();
  }

  const outage = supervisor.crash({ controller, cluster, afterWrites, down, restart });
  const wasRunning = outage.state === "down";
  return {
    whyIdle() {
      if (afterWrites === 0) return wasRunning ? undefined : `${name} was not running`;
      const made = afterWrites - outage.writesLeft;
      return made < afterWrites
        ? `${name} made ${made} of the ${afterWrites} writes that it was to die after`
        : undefined;
    },
    end() {
      for (const lag of staleLists) fleet.lags.end(lag);
      outage.end();
    },
  };
}
