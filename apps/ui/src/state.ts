// What the parts of the page share: which recording is open, at which moment, and what is being looked at.
import type { Recording } from "@orrery/ui-protocol";
import { batch, signal } from "@preact/signals";

export const recording = signal<Recording | undefined>(undefined);

/** The page shows the world just after the change of this version. */
export const version = signal(0);

/** Steps that change nothing share a version, so a move to a mark also keeps its index in `marks`. */
export const markIndex = signal<number | undefined>(undefined);

/** The uid of the object that the inspector shows in place of the present change. */
export const selectedObject = signal<string | undefined>(undefined);

/** Why the server gave no answer. */
export const trouble = signal<string | undefined>(undefined);

export function moveTo(wanted: number, mark?: number): void {
  const { firstVersion = 0, lastVersion = 0 } = recording.peek() ?? {};
  batch(() => {
    version.value = Math.min(Math.max(wanted, firstVersion), lastVersion);
    markIndex.value = mark;
  });
}

/** A lesson opens at its start, a failure at its moment, and anything else at its end. */
export function open(opened: Recording): void {
  batch(() => {
    recording.value = opened;
    selectedObject.value = undefined;
    moveTo(opened.verdict?.version ?? (opened.kind === "lesson" ? opened.firstVersion : opened.lastVersion));
  });
}
