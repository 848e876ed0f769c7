// Moves through a recording: by change, by step, or by itself.
import { signal } from "@preact/signals";
import { ask } from "../server.ts";
import { trouble } from "../state.ts";
import { compare, type Course, type Moment } from "./course.ts";
import { openCourse, present, recordingId, show } from "./present.ts";

export type Direction = "after" | "before";
export type Unit = "change" | "step";

export const SPEEDS = [0.5, 1, 2, 5, 20, 100, 500];
const MS_PER_CHANGE = 700;
/** Faster play passes over changes, since nobody could see more frames. */
const SHORTEST_FRAME_MS = 70;

export const speed = signal(1);
const playing = signal<AbortController | undefined>(undefined);
export const isPlaying = (): boolean => playing.value !== undefined;

export function pause(): void {
  playing.peek()?.abort();
  playing.value = undefined;
}

/** The latest moves, so that the opposite move undoes one exactly, wherever between two stops it began. */
let trail: { unit: Unit; direction: Direction; from: Moment; to: Moment }[] = [];

recordingId.subscribe(() => {
  pause();
  trail = [];
});

async function changeBeside(within: Course, from: Moment, direction: Direction, count = 1): Promise<Moment> {
  const isForward = direction === "after";
  // A mark comes after the change of its version, so that change is the nearest before it.
  const version = !isForward && from.mark !== undefined && within.isLesson ? from.version + 1 : from.version;
  const rows = await ask("changes", { recording: within.recording.id, version, direction, count });
  const row = rows.at(-1);
  const edge = isForward ? within.end : within.start;
  const change = row && row.version > within.start.version ? within.resolve({ version: row.version }) : edge;
  if (!within.isLesson) return !isForward && compare(change, from) >= 0 ? edge : change;
  // A lesson's notes and questions are not passed over.
  const stop = isForward ? within.stopAfter(from) : within.stopBefore(from);
  const order = isForward ? 1 : -1;
  return order * compare(change, from) > 0 && order * compare(change, stop) < 0 ? change : stop;
}

async function makeMove(unit: Unit, direction: Direction): Promise<void> {
  const within = openCourse.peek();
  const from = present.peek();
  if (!within) return;
  const last = trail.at(-1);
  if (last && compare(last.to, from) !== 0) trail = [];
  else if (last?.unit === unit && last.direction !== direction) {
    trail.pop();
    return show(last.from);
  }
  const stop = direction === "after" ? within.stopAfter(from) : within.stopBefore(from);
  const to = unit === "step" ? stop : await changeBeside(within, from, direction);
  const isOvertaken = recordingId.peek() !== within.recording.id || compare(present.peek(), from) !== 0;
  if (isOvertaken || compare(to, from) === 0) return;
  trail.push({ unit, direction, from, to });
  show(to);
}

function report(error: Error): void {
  pause();
  trouble.value = error.message;
}

let moves = Promise.resolve();
let waiting = 0;

export const isMoving = (): boolean => waiting > 0;

/** Moves wait for each other, so that no quick key press is lost or overtakes another. */
function inTurn(action: () => void | Promise<void>): void {
  pause();
  waiting++;
  moves = moves
    .then(action)
    .catch(report)
    .finally(() => waiting--);
}

export function move(unit: Unit, direction: Direction): void {
  inTurn(() => makeMove(unit, direction));
}

export function goTo(moment: Moment | undefined): void {
  if (moment) inTurn(() => show(moment));
}

export const goToStart = (): void => goTo(openCourse.peek()?.start);
export const goToEnd = (): void => goTo(openCourse.peek()?.end);
export const goToFailure = (): void => goTo(openCourse.peek()?.failure);

/** Play rests before a question, and at a failure. */
function restAfter(within: Course, from: Moment): Moment {
  const question = within.questionFrom({ version: from.version, mark: (from.mark ?? -1) + 1 })?.start;
  const rests = [question, within.failure].filter((rest) => rest !== undefined);
  return rests.sort(compare).find((rest) => compare(rest, from) > 0) ?? within.end;
}

async function playOn(stopped: AbortSignal, until: Moment | undefined): Promise<void> {
  await moves;
  for (let within = openCourse.peek(); within && !stopped.aborted; within = openCourse.peek()) {
    const from = present.peek();
    const interval = MS_PER_CHANGE / speed.peek();
    const stride = Math.ceil(SHORTEST_FRAME_MS / interval);
    const frame = new Promise((resolve) => setTimeout(resolve, interval * stride));
    const next = await changeBeside(within, from, "after", stride);
    if (stopped.aborted) return;
    // Another part of the page has moved elsewhere meanwhile.
    if (compare(present.peek(), from) !== 0) return pause();
    const rest = until ?? restAfter(within, from);
    const to = compare(next, rest) < 0 ? next : rest;
    show(to);
    if (to === rest) return pause();
    await frame;
    if (!stopped.aborted && compare(present.peek(), to) !== 0) return pause();
  }
}

export function play(until?: Moment): void {
  pause();
  const control = new AbortController();
  playing.value = control;
  playOn(control.signal, until).catch(report);
}

export function playOrPause(): void {
  if (playing.peek()) return pause();
  const within = openCourse.peek();
  if (within && compare(present.peek(), within.end) >= 0) show(within.start);
  play();
}
