import "./health-mark.css";
import type { Health } from "@orrery/ui-protocol";

export const HEALTH_WORDS: Readonly<Record<Health, string>> = {
  healthy: "healthy",
  progressing: "in progress",
  failing: "failing",
  deleting: "being deleted",
  done: "done",
  plain: "has no health",
};

/** Each has a shape of its own, for those who cannot tell the colours apart, and for a pale projector. */
const SHAPES: Readonly<Record<Health, { readonly solid?: string; readonly outline?: string }>> = {
  healthy: { solid: "M8 2a6 6 0 100 12A6 6 0 008 2" },
  progressing: { solid: "M8 3a5 5 0 010 10z", outline: "M8 3a5 5 0 100 10A5 5 0 008 3" },
  failing: { solid: "M8 1.5L15 14H1z" },
  deleting: { outline: "M3.5 3.5l9 9M12.5 3.5l-9 9" },
  done: { outline: "M2.5 8.5L6.2 12l7.3-8" },
  plain: { solid: "M5 5h6v6H5z" },
};

export function HealthMark({ health }: { readonly health: Health }) {
  const { solid, outline } = SHAPES[health];
  return (
    <svg class="health-mark" data-health={health} viewBox="0 0 16 16" role="img" aria-label={HEALTH_WORDS[health]}>
      {solid && <path d={solid} fill="currentColor" />}
      {outline && <path d={outline} fill="none" stroke="currentColor" />}
    </svg>
  );
}
