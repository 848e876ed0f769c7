import type { Cell, TimelineWindow } from "@orrery/ui-protocol";
import { useEffect, useRef } from "preact/hooks";
import { version } from "../state.ts";
import { CHANGE_TYPES, SHAPES, staleFrame } from "./shapes.tsx";
import { useLatestChange } from "./use-change.ts";
import type { Scale } from "./view.ts";

interface Layout {
  readonly lanes: readonly string[];
  readonly laneHeight: number;
  readonly scale: Scale;
}

const middleOf = (lane: string, { lanes, laneHeight }: Layout): number => (lanes.indexOf(lane) + 0.5) * laneHeight;

function radiusOf({ laneHeight, scale }: Layout): number {
  return Math.min(laneHeight * 0.3, Math.max(scale.slot * 0.6, laneHeight * 0.22));
}

interface LanesProps extends Layout {
  readonly recording: string;
  readonly cells: TimelineWindow["lanes"];
  /** Changes after this version are kept back. */
  readonly shownTo: number;
  /** Lanes whose changes are all kept back: who acts may be the very question. */
  readonly unnamed: readonly string[];
}

/** One path for all the changes of a type, so that the page has as many elements for a long log as for a short one. */
export function Lanes({ recording, cells, shownTo, unnamed, ...layout }: LanesProps) {
  const { lanes, laneHeight, scale } = layout;
  const radius = radiusOf(layout);
  const path = (has: (cell: Cell) => boolean, shape: typeof staleFrame, r: number) =>
    lanes
      .flatMap((lane) =>
        (Object.hasOwn(cells, lane) ? (cells[lane] ?? []) : [])
          .filter((cell) => has(cell) && cell.version <= shownTo && scale.has(cell.version))
          .map((cell) => shape(scale.ofChange(cell.version), middleOf(lane, layout), r)),
      )
      .join("");
  return (
    <div class="lanes" style={{ "--lane-height": `${laneHeight}px` }}>
      <ul aria-label="Who makes changes">
        {lanes.map((lane) =>
          unnamed.includes(lane) ? (
            <li key={lane} class="muted">
              ?
            </li>
          ) : (
            <li key={lane} title={lane}>
              {lane}
            </li>
          ),
        )}
      </ul>
      <svg width={scale.width} height={lanes.length * laneHeight} aria-hidden="true">
        <path class="lane-rule" d={lanes.map((lane) => `M0 ${middleOf(lane, layout)}H${scale.width}`).join("")} />
        <path class="lane-stale" d={path((cell) => cell.isStale, staleFrame, radius + 2)} />
        {CHANGE_TYPES.map((type) => (
          <path key={type} class={`lane-${type}`} d={path((cell) => cell.type === type, SHAPES[type], radius)} />
        ))}
      </svg>
      <PresentChange recording={recording} {...layout} />
    </div>
  );
}

/** Lights the lane of the present change, and draws an arrow from its cause. */
function PresentChange({ recording, ...layout }: Layout & { readonly recording: string }) {
  const { lanes, laneHeight, scale } = layout;
  const change = useLatestChange(recording, version.value);
  const cause = useLatestChange(recording, change?.cause ?? 0);
  const band = useRef<HTMLDivElement>(null);
  const isShown = change !== undefined && lanes.includes(change.writer) && change.version > scale.span.from;
  useEffect(() => {
    band.current?.scrollIntoView({ block: "nearest" });
  }, [change?.writer, isShown]);
  if (!isShown) return null;

  const [x, y, ring] = [
    scale.ofChange(change.version),
    middleOf(change.writer, layout),
    radiusOf(layout) + (change.isStale ? 6 : 3),
  ];
  const hasCause = cause !== undefined && cause.version === change.cause && lanes.includes(cause.writer);
  return (
    <>
      <div ref={band} class="lane-band" style={{ top: `${y - laneHeight / 2}px` }} />
      <svg class="lane-present" width={scale.width} height={lanes.length * laneHeight} aria-hidden="true">
        <marker id="cause-head" viewBox="0 0 6 6" refX="5" refY="3" markerWidth="4.5" markerHeight="4.5" orient="auto">
          <path d="M0 0L6 3L0 6z" />
        </marker>
        {hasCause && (
          <path
            class="lane-cause"
            marker-end="url(#cause-head)"
            d={arrow(Math.max(scale.ofChange(cause.version), -20), middleOf(cause.writer, layout), x, y, ring)}
          />
        )}
        <path class={`lane-${change.type}`} d={SHAPES[change.type](x, y, radiusOf(layout))} />
        <circle cx={x} cy={y} r={ring} />
      </svg>
    </>
  );
}

/** Bows away from the lanes, where a straight line would run through other changes, and ends short of the ring. */
function arrow(fromX: number, fromY: number, toX: number, toY: number, ring: number): string {
  const bow = toY < ring * 3 ? ring * 3 : -ring * 3;
  const [bendX, bendY] =
    fromY === toY ? [(fromX + toX) / 2, toY + bow] : [fromX, toX - fromX < ring * 3 ? fromY : (fromY + 3 * toY) / 4];
  const short = ring / Math.hypot(toX - bendX, toY - bendY);
  return `M${fromX} ${fromY}Q${bendX} ${bendY} ${toX - (toX - bendX) * short} ${toY - (toY - bendY) * short}`;
}
