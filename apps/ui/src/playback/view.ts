// The part of the log that the timeline shows.

/** Versions, both ends included. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

const NARROWEST = 12;

export const lengthOf = ({ from, to }: Span): number => to - from + 1;

/** The span of this start and length, moved or cut to lie within the whole. */
export function fit(from: number, length: number, whole: Span): Span {
  const kept = Math.min(Math.max(Math.round(length), NARROWEST), lengthOf(whole));
  const start = Math.min(Math.max(Math.round(from), whole.from), whole.to - kept + 1);
  return { from: start, to: start + kept - 1 };
}

/** Keeps the version `around` where it is on the screen. */
export function zoom(span: Span, factor: number, around: number, whole: Span): Span {
  const length = lengthOf(fit(span.from, lengthOf(span) / factor, whole));
  return fit(around - ((around - span.from) * (length - 1)) / Math.max(span.to - span.from, 1), length, whole);
}

/** Turns the page, if need be, to have a version in view. */
export function reveal(span: Span, version: number, whole: Span): Span {
  if (version >= span.from && version <= span.to) return span;
  return fit(version - lengthOf(span) * (version > span.to ? 0.2 : 0.8), lengthOf(span), whole);
}

/** Between versions and pixels. Each version has a slot, with its change in the middle and its marks at the end. */
export class Scale {
  readonly slot: number;

  constructor(
    readonly span: Span,
    readonly width: number,
  ) {
    this.slot = width / lengthOf(span);
  }

  ofChange(version: number): number {
    return (version - this.span.from + 0.5) * this.slot;
  }

  ofMark(after: number): number {
    return (after - this.span.from + 1) * this.slot;
  }

  versionAt(x: number): number {
    return this.span.from + x / this.slot - 0.5;
  }

  has(version: number): boolean {
    return version >= this.span.from && version <= this.span.to;
  }
}

/** Those of some items, in the order of their places, that keep a distance from the last one kept. */
export function spacedOut<T>(items: readonly T[], placeOf: (item: T) => number, gap: number): T[] {
  let free = -Infinity;
  return items.filter((item) => {
    if (placeOf(item) < free) return false;
    free = placeOf(item) + gap;
    return true;
  });
}
