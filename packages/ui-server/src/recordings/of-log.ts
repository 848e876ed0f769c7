import { basename } from "node:path";
import type { LiveWorld } from "@orrery/http";
import { openTrace } from "@orrery/store";
import { auditTime, firstValueFrom, fromEvent, merge, type Observable, takeUntil, timer } from "rxjs";
import { Views } from "../views/views.ts";
import type { Held } from "./shelf.ts";

/** How long `follow` waits for a change, and how long for the rest of its burst. */
const POLL_TIME = 20_000;
const BURST_TIME = 100;

export function heldTrace(file: string): Held {
  const log = openTrace(file);
  const views = new Views(log);
  return {
    facts: { kind: "trace", title: basename(file), file, warnings: [] },
    read: (question) => question(views),
    close: () => log.close(),
  };
}

export function heldLive(live: LiveWorld): Held {
  const views = new Views(live.world.store.log);
  return {
    facts: { kind: "live", title: "The live world", warnings: [] },
    // An answer is held back until all that it saw is committed.
    read: (question) => live.transact(() => question(views)),
    async grownPast(version, signal) {
      const grown: Observable<unknown> = live.committedVersion > version ? timer(0) : live.committed;
      const patience = merge(timer(POLL_TIME), fromEvent(signal, "abort"));
      await firstValueFrom(grown.pipe(auditTime(BURST_TIME), takeUntil(patience)), { defaultValue: undefined });
    },
    close() {},
  };
}
