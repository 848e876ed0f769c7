import { computed, signal } from "@preact/signals";
import { recording, version } from "../state.ts";
import { recordingId } from "./present.ts";
import { fit, lengthOf, reveal, type Span, zoom } from "./view.ts";

export const whole = computed<Span>(() => ({
  from: recording.value?.firstVersion ?? 0,
  to: recording.value?.lastVersion ?? 0,
}));

/** Left out while all is in view, so that the view grows with a live world. */
const chosen = signal<Span | undefined>(undefined);

export const inView = computed(() =>
  chosen.value ? fit(chosen.value.from, lengthOf(chosen.value), whole.value) : whole.value,
);

export const isZoomed = computed(() => lengthOf(inView.value) < lengthOf(whole.value));

function choose(span: Span): void {
  chosen.value = lengthOf(span) < lengthOf(whole.peek()) ? span : undefined;
}

export function zoomBy(factor: number, around?: number): void {
  const span = around === undefined ? reveal(inView.peek(), version.peek(), whole.peek()) : inView.peek();
  choose(zoom(span, factor, around ?? version.peek(), whole.peek()));
}

export function panTo(from: number): void {
  choose(fit(from, lengthOf(inView.peek()), whole.peek()));
}

export function showAll(): void {
  chosen.value = undefined;
}

recordingId.subscribe(showAll);
version.subscribe((now) => choose(reveal(inView.peek(), now, whole.peek())));
