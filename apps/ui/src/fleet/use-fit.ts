import type { FleetView } from "@orrery/ui-protocol";
import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";

interface Style {
  readonly size: number;
  readonly isDense?: boolean;
  readonly isOutline?: boolean;
}

/** From the tightest to the most generous. Sizes are in rem. What does not fit in the tightest scrolls. */
const STYLES: readonly Style[] = [
  ...[0.8, 0.9, 1, 1.1].map((size) => ({ size, isDense: true, isOutline: true })),
  ...[0.9, 1].map((size) => ({ size, isDense: true })),
  ...[0.93, 1, 1.1, 1.2, 1.35, 1.5].map((size) => ({ size })),
];

function drawIn(frame: HTMLElement, style: Style | undefined): void {
  frame.style.fontSize = `${style?.size}rem`;
  frame.toggleAttribute("data-dense", style?.isDense === true);
  frame.toggleAttribute("data-outline", style?.isOutline === true);
}

function largestThatFits(frame: HTMLElement, styles: readonly Style[]): number {
  function fits(style: Style | undefined): boolean {
    drawIn(frame, style);
    return frame.scrollHeight <= frame.clientHeight && frame.scrollWidth <= frame.clientWidth;
  }
  // Each try is a layout, which is dear for a fleet that fits in none.
  const tightest = [styles[0], styles.find(({ isOutline }) => !isOutline)];
  return tightest.some(fits) ? styles.findLastIndex(fits) : 0;
}

/** Draws the fleet as large as its frame allows, with the object that has just changed in view. */
export function useFit(frame: RefObject<HTMLElement | null>, fleet: FleetView, showsParts: boolean): void {
  const styles = STYLES.filter(({ isOutline }) => !(isOutline && showsParts));
  const level = useRef(STYLES.length);
  const shownVersion = useRef<number | undefined>(undefined);

  /** It grows only by more than `slack` sizes, so that it does not pump as one pod comes and goes. */
  function fit(element: HTMLElement, slack: number) {
    const { scrollTop } = element;
    const best = largestThatFits(element, styles);
    if (best < level.current || best > level.current + slack) level.current = best;
    // Nothing stays hidden that there is room for.
    if (styles[level.current]?.isOutline && !styles[best]?.isOutline) level.current = best;
    drawIn(element, styles[level.current]);
    element.scrollTop = scrollTop;
  }

  useLayoutEffect(() => {
    if (!frame.current) return;
    fit(frame.current, 2);
    // Unfolding keeps the reader where they are.
    if (shownVersion.current === fleet.version) return;
    shownVersion.current = fleet.version;
    frame.current.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [fleet]);

  useEffect(() => {
    const element = frame.current;
    if (!element) return;
    const observer = new ResizeObserver(() => fit(element, 0));
    observer.observe(element, { box: "border-box" });
    return () => observer.disconnect();
  }, [showsParts]);
}
