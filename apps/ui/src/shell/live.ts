import type { Recording } from "@orrery/ui-protocol";
import { batch } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { ask } from "../server.ts";
import { moveTo, recording, trouble, version } from "../state.ts";

/** A busy world changes faster than anyone can read. */
const REST_MS = 100;

async function follow(from: Recording, signal: AbortSignal): Promise<void> {
  for (let known = from; !signal.aborted;) {
    const newer = await ask("follow", { recording: known.id, version: known.lastVersion }, signal);
    if (recording.peek()?.id !== known.id) return;
    const isAtNewest = version.peek() >= known.lastVersion;
    batch(() => {
      recording.value = newer;
      if (isAtNewest) moveTo(newer.lastVersion);
      else if (version.peek() < newer.firstVersion) moveTo(newer.firstVersion);
    });
    known = newer;
    await new Promise((resolve) => setTimeout(resolve, REST_MS));
  }
}

/** Keeps the recording of a live world up to date, and the page at its newest change unless the reader has moved back. */
export function useLiveWorld(opened: Recording): void {
  useEffect(() => {
    if (opened.kind !== "live") return;
    const mounted = new AbortController();
    follow(opened, mounted.signal).catch((error: Error) => {
      if (!mounted.signal.aborted) trouble.value = error.message;
    });
    return () => mounted.abort();
  }, [opened.id]);
}
