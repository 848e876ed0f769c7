// The address says where the reader is: `#list`, or `#lesson=ID&at=VERSION`. Without a lesson, it is what the command opened.
import type { Answer, Recording } from "@orrery/ui-protocol";
import { batch, computed, effect, signal } from "@preact/signals";
import { ask } from "../server.ts";
import { markIndex, moveTo, open, recording, trouble, version } from "../state.ts";

export const LIST = "#list";
export const GIVEN = "#given";

export function placeOf(lesson: string): string {
  return `#${new URLSearchParams({ lesson })}`;
}

export const start = signal<Answer<"start"> | undefined>(undefined);
export const openLesson = signal<string | undefined>(undefined);
export const nextLesson = computed(() =>
  start.value?.lessons.find((_, index, all) => index > 0 && all[index - 1]?.id === openLesson.value),
);
export const isLoading = signal(true);

/** Browsers refuse a page that rewrites its address on every frame. */
const ADDRESS_DELAY_MS = 150;

const presentPlace = () => new URLSearchParams(location.hash.slice(1));

async function recordingAt(place: URLSearchParams, left: AbortSignal): Promise<Recording | undefined> {
  const lesson = place.get("lesson");
  // What the command opened is asked for anew, since its file may have changed or its world moved on.
  if (!start.value || (lesson === null && !place.has("list"))) start.value = await ask("start", {}, left);
  if (lesson !== null) return ask("openLesson", { lesson }, left);
  return place.has("list") ? undefined : start.value.recording;
}

function numberAt(place: URLSearchParams, name: string): number | undefined {
  const text = place.get(name) ?? "";
  return /^\d+$/.test(text) ? Number(text) : undefined;
}

let arrival = new AbortController();

export async function arrive(): Promise<void> {
  arrival.abort();
  arrival = new AbortController();
  const left = arrival.signal;
  const place = presentPlace();
  batch(() => {
    isLoading.value = true;
    recording.value = undefined;
    trouble.value = undefined;
  });
  const found = await recordingAt(place, left).catch((error: Error) => {
    if (!left.aborted) trouble.value = error.message;
  });
  if (left.aborted) return;
  batch(() => {
    isLoading.value = false;
    openLesson.value = place.get("lesson") ?? undefined;
    if (!found) return;
    open(found);
    const at = numberAt(place, "at");
    if (at !== undefined) moveTo(at, numberAt(place, "mark"));
  });
}

function writeMoment(opened: Recording, at: number, mark: number | undefined): void {
  const place = presentPlace();
  if (place.has("list") || (place.get("lesson") ?? undefined) !== openLesson.peek()) return;
  const moment = new URLSearchParams([...place].filter(([name]) => name === "lesson"));
  // Whoever is at the newest change of a live world wants to come back to the newest.
  if (opened.kind !== "live" || at < opened.lastVersion) moment.set("at", String(at));
  if (mark !== undefined) moment.set("mark", String(mark));
  history.replaceState(null, "", `#${moment}`);
}

export function followAddress(): void {
  addEventListener("hashchange", () => void arrive());
  effect(() => {
    document.title = recording.value ? `${recording.value.title} · Orrery` : "Orrery";
    if (!recording.value) return;
    const timer = setTimeout(writeMoment, ADDRESS_DELAY_MS, recording.value, version.value, markIndex.value);
    return () => clearTimeout(timer);
  });
  void arrive();
}
