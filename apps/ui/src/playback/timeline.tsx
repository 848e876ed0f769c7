import type { TimelineWindow } from "@orrery/ui-protocol";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useAnswer } from "../use-answer.ts";
import type { Course, Moment } from "./course.ts";
import { Lanes } from "./lanes.tsx";
import { ClockRow, FaultRow, FlagRow, StepRow } from "./mark-rows.tsx";
import { goTo } from "./player.ts";
import { nextQuestion, present, presentStep } from "./present.ts";
import { lengthOf, Scale } from "./view.ts";
import { inView, isZoomed, panTo, whole, zoomBy } from "./zoom.ts";

/** In rem. Lanes shrink to share their room, and scroll once they are as low as their names. */
const LANES = { room: 8, highest: 1.4, lowest: 1 };
const COLUMN_REM = 0.55;
const CLOCK_LABEL_REM = 5;

function useSize() {
  const ref = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState({ width: 0, rem: 16 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
      setSize({ width: entry?.contentRect.width ?? 0, rem });
    });
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, []);
  return { ref, ...size };
}

/** The pointer snaps to what is drawn, and so never rests on an Event. */
function momentNear(wanted: number, drawn: TimelineWindow | undefined, { start, end }: Course, scale: Scale): Moment {
  if (wanted < start.version + 0.5) return start;
  if (wanted > end.version + 0.25) return end;
  const versions = Object.values(drawn?.lanes ?? {})
    .flatMap((cells) => cells.map(({ version }) => version))
    .filter((version) => scale.has(version));
  const nearer = (a: number, b: number) => (Math.abs(b - wanted) < Math.abs(a - wanted) ? b : a);
  return { version: versions.length > 0 ? versions.reduce(nearer) : Math.round(wanted) };
}

export function Timeline({ course, origin }: { course: Course; origin: number }) {
  const { id, firstVersion, lastVersion } = course.recording;
  const { ref: plot, width, rem } = useSize();
  const span = inView.value;
  const scale = new Scale(span, width);
  const columns = Math.max(Math.floor(width / (COLUMN_REM * rem)), 1);
  const afterStart = Math.min(firstVersion + 1, lastVersion);
  const drawn = useAnswer("timeline", { recording: id, from: Math.max(span.from, afterStart), to: span.to, columns });
  // Those who only brought the clusters up, or only wrote Events, get no lane.
  const overview = useAnswer("timeline", { recording: id, from: afterStart, to: lastVersion, columns: 1 });
  const busy = new Map(Object.entries(overview?.lanes ?? {}));
  const lanes = course.recording.lanes.filter((lane) => busy.get(lane)?.length);
  const laneHeight = Math.round(rem * Math.min(Math.max(LANES.room / lanes.length, LANES.lowest), LANES.highest));
  const shownTo = nextQuestion.value?.start.version ?? lastVersion;

  const unnamed = lanes.filter((lane) => (busy.get(lane)?.[0]?.version ?? 0) > shownTo);

  const xOf = (event: MouseEvent) => event.clientX - (plot.current?.getBoundingClientRect().left ?? 0);
  const scrub = (event: PointerEvent) => {
    const x = Math.min(Math.max(xOf(event), 0), width);
    goTo(momentNear(scale.versionAt(x), drawn, course, scale));
  };

  function onPointerDown(event: PointerEvent & { currentTarget: HTMLElement }) {
    const isOnPlot = xOf(event) >= 0 && xOf(event) <= width + rem / 2;
    if (event.button !== 0 || !isOnPlot || (event.target as Element).closest("button, input")) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    scrub(event);
  }

  function onWheel(event: WheelEvent) {
    const sideways = event.shiftKey ? event.deltaX + event.deltaY : event.deltaX;
    if (event.ctrlKey || event.metaKey) zoomBy(event.deltaY < 0 ? 1.2 : 1 / 1.2, scale.versionAt(xOf(event)));
    else if (!event.shiftKey && Math.abs(sideways) <= Math.abs(event.deltaY)) return;
    else panTo(inView.peek().from + Math.sign(sideways) * Math.ceil(Math.abs(sideways) / scale.slot));
    event.preventDefault();
  }

  return (
    <div
      class="timeline"
      role="group"
      aria-label="Timeline"
      style={{ "--lanes-room": `${Math.ceil(LANES.room + 0.5) * rem}px` }}
      onPointerDown={onPointerDown}
      onPointerMove={(event) => event.currentTarget.hasPointerCapture(event.pointerId) && scrub(event)}
      onWheel={onWheel}
    >
      <ClockRow clock={drawn?.clock ?? []} origin={origin} scale={scale} gap={CLOCK_LABEL_REM * rem} />
      {course.steps.length > 0 && <StepRow course={course} scale={scale} />}
      <FaultRow course={course} scale={scale} />
      <FlagRow course={course} scale={scale} />
      {lanes.length > 0 ? (
        <Lanes recording={id} cells={drawn?.lanes ?? {}} {...{ lanes, laneHeight, scale, shownTo, unnamed }} />
      ) : (
        <p class="timeline-empty muted">{overview && "No object has changed. Each change will be a mark here."}</p>
      )}
      <div class="timeline-plot" ref={plot}>
        {shownTo < span.to && (
          <div class="timeline-veil" style={{ left: `${Math.max(scale.ofMark(shownTo), 0)}px` }}>
            <span>Hidden until you take step {nextQuestion.value?.number}</span>
          </div>
        )}
        <Cursor course={course} scale={scale} />
      </div>
      {isZoomed.value && <Pan />}
    </div>
  );
}

/** Its keys are those of the whole page. */
function Cursor({ course, scale }: { course: Course; scale: Scale }) {
  const { version, mark } = present.value;
  const { firstVersion, lastVersion } = course.recording;
  const step = presentStep.value;
  const x = mark === undefined ? scale.ofChange(version) : scale.ofMark(version);
  return (
    <div
      class={scale.has(version) ? "timeline-cursor" : "timeline-cursor away"}
      role="slider"
      tabIndex={0}
      aria-label="Moment"
      aria-valuemin={firstVersion}
      aria-valuemax={lastVersion}
      aria-valuenow={version}
      aria-valuetext={`change ${version - firstVersion}${step ? `, step ${step.number}` : ""}`}
      style={{ left: `${Math.min(Math.max(x, 0), scale.width)}px` }}
    />
  );
}

function Pan() {
  const length = lengthOf(inView.value);
  return (
    <input
      class="timeline-pan"
      type="range"
      aria-label="Part of the timeline in view"
      min={whole.value.from}
      max={whole.value.to - length + 1}
      value={inView.value.from}
      style={{ "--share": `${(100 * length) / lengthOf(whole.value)}cqw` }}
      onInput={(event) => panTo(event.currentTarget.valueAsNumber)}
    />
  );
}
