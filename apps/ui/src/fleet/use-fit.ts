import type { FleetView } from "@orrery/ui-protocol";
import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";

/** From the tightest to the most generous. Sizes are in rem. What does not fit in the tightest scrolls. */
const STYLES = [
  ...[0.9, 1].map((size) => ({ size, isDense: true })),
  ...[0.93, 1, 1.1, 1.2, 1.35, 1.5].map((size) => ({ size, isDense: false })),
];

function drawIn(frame: HTMLElement, style: (typeof STYLES)[number] | undefined): void {
  frame.style.fontSize = `${style?.size}rem`;
  frame.toggleAttribute("data-dense", style?.isDense);
}

function largestThatFits(frame: HTMLElement): number {
  const tooLarge = STYLES.findIndex((style) => {
    drawIn(frame, style);
    return frame.scrollHeight > frame.clientHeight || frame.scrollWidth > frame.clientWidth;
  });
  return tooLarge < 0 ? STYLES.length - 1 : Math.max(tooLarge - 1, 0);
}

/** Draws the fleet as large as its frame allows, with the object that has just changed in view. */
export function useFit(frame: RefObject<HTMLElement | null>, fleet: FleetView): void {
  const level = useRef(STYLES.length);
  const shownVersion = useRef<number | undefined>(undefined);

  /** It grows only by more than `slack` sizes, so that it does not pump as one pod comes and goes. */
  function fit(element: HTMLElement, slack: number) {
    const { scrollTop } = element;
    const best = largestThatFits(element);
    if (best < level.current || best > level.current + slack) level.current = best;
    drawIn(element, STYLES[level.current]);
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
  }, []);
}
