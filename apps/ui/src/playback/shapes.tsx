import type { ChangeRow } from "@orrery/ui-protocol";

/** SVG paths around a point: a disc for a create, a diamond for an update, a cross for a delete. */
export const SHAPES: Record<ChangeRow["type"], (x: number, y: number, r: number) => string> = {
  create: (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`,
  update: (x, y, r) => `M${x - r} ${y}l${r} ${-r}l${r} ${r}l${-r} ${r}z`,
  delete: (x, y, r) => `M${x - r * 0.8} ${y - r * 0.8}l${1.6 * r} ${1.6 * r}m0 ${-1.6 * r}l${-1.6 * r} ${1.6 * r}`,
};

export const CHANGE_TYPES = ["create", "update", "delete"] as const;

/** The frame around a change that was made on a stale cache. */
export const staleFrame = (x: number, y: number, r: number): string =>
  `M${x - r} ${y - r}h${2 * r}v${2 * r}h${-2 * r}z`;

export function Shape({ type }: { type: ChangeRow["type"] | "stale" }) {
  return (
    <svg class="lane-key" viewBox="0 0 14 14" aria-hidden="true">
      <path class={`lane-${type}`} d={type === "stale" ? staleFrame(7, 7, 5.5) : SHAPES[type](7, 7, 4.5)} />
    </svg>
  );
}
