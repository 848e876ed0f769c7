import type { FleetView } from "@orrery/ui-protocol";
import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";

/** Font sizes in rem, smallest first. What does not fit in the smallest scrolls. */
const SIZES = [0.86, 0.93, 1, 1.1, 1.2, 1.35];

function largestThatFits(frame: HTMLElement): number {
  const tooLarge = SIZES.findIndex((size) => {
    frame.style.fontSize = `${size}rem`;
    return frame.scrollHeight > frame.clientHeight || frame.scrollWidth > frame.clientWidth;
  });
  return tooLarge < 0 ? SIZES.length - 1 : Math.max(tooLarge - 1, 0);
}

/** Draws the fleet as large as its frame allows, with the object that has just changed in view. */
export function useFit(frame: RefObject<HTMLElement | null>, fleet: FleetView): void {
  const level = useRef(SIZES.length);
  const shownVersion = useRef<number | undefined>(undefined);

  /** It grows only by more than `slack` sizes, so that it does not pump as one pod comes and goes. */
  function fit(element: HTMLElement, slack: number) {
    const { scrollTop } = element;
    const best = largestThatFits(element);
    if (best < level.current || best > level.current + slack) level.current = best;
    element.style.fontSize = `${SIZES[level.current]}rem`;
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
