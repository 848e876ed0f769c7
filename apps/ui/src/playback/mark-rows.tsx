// The rows above the lanes. Their marks are for the pointer: the keyboard reaches the same moments by step.
import type { TimelineWindow } from "@orrery/ui-protocol";
import type { ComponentChildren } from "preact";
import { duration } from "../pieces/words.ts";
import { compare, type Course, type FaultSpan, type Moment, type Step } from "./course.ts";
import { goTo } from "./player.ts";
import { nextQuestion, presentStep } from "./present.ts";
import { type Scale, spacedOut } from "./view.ts";

interface RowProps {
  readonly course: Course;
  readonly scale: Scale;
}

const MOST_FAULT_ROWS = 3;

function isKeptBack(moment: Moment): boolean {
  return nextQuestion.value !== undefined && compare(moment, nextQuestion.value.start) > 0;
}

/** Of what lasts from one mark to another, the part that is in view. */
function placesOf<T extends Pick<Step, "start" | "end">>(spans: readonly T[], scale: Scale) {
  return spans
    .filter(({ start, end }) => end.version >= scale.span.from && start.version <= scale.span.to)
    .map((span) => {
      const left = Math.max(scale.ofMark(span.start.version), 0);
      return { span, left, width: Math.min(scale.ofMark(span.end.version), scale.width) - left };
    });
}

function Row({ name, rows = 1, children }: { name: string; rows?: number; children: ComponentChildren }) {
  return (
    <div class="mark-row" role="group" aria-label={name} style={{ "--rows": rows }}>
      <span>{name}</span>
      <div>{children}</div>
    </div>
  );
}

interface MarkProps {
  readonly kind: string;
  readonly title: string;
  readonly moment: Moment;
  readonly left: number;
  readonly width?: number;
  readonly row?: number;
  readonly children?: ComponentChildren;
}

function MarkButton({ kind, title, moment, left, width, row = 0, children }: MarkProps) {
  const style = { left: `${left}px`, width: width === undefined ? undefined : `${width}px`, "--row": row };
  return (
    <button class={kind} tabIndex={-1} title={title} aria-label={title} style={style} onClick={() => goTo(moment)}>
      {children}
    </button>
  );
}

export function StepRow({ course, scale }: RowProps) {
  const present = presentStep.value;
  const places = placesOf(course.steps, scale);
  const spans = places.filter(({ width }) => width >= 4);
  // Steps that change nothing have no width.
  const points = places.filter(({ width }) => width < 4);
  const shown = new Set([...spans, ...spacedOut(points, ({ left }) => left, 8)]);
  return (
    <Row name="Steps">
      {places
        .filter((place) => shown.has(place) || place.span === present)
        .map(({ span: step, left, width }) => {
          const isAhead = course.isLesson && present !== undefined && step.number > present.number;
          const note = isAhead ? undefined : step.mark.note?.replaceAll("`", "");
          const what = [step.mark.text, course.roundsOf(step)].filter(Boolean).join(", ");
          const title = `Step ${step.number}: ${what}${note ? `\n${note}` : ""}`;
          const mark = { title, left, moment: step.start };
          const state = step === present ? "present" : "";
          if (width < 4) return <MarkButton key={step.number} kind={`step-point ${state}`} {...mark} />;
          return (
            <MarkButton key={step.number} kind={`step-span ${state}`} width={width} {...mark}>
              {width > 24 && <b>{step.number}</b>} {width > 64 && what} {width > 140 && <i>{note}</i>}
            </MarkButton>
          );
        })}
    </Row>
  );
}

/** Each fault takes the first row that is free at its start. */
function rowsOf(faults: readonly FaultSpan[]): Map<FaultSpan, number> {
  const ends: number[] = [];
  return new Map(
    faults.map((fault) => {
      const free = ends.findIndex((end) => end <= fault.start.version);
      const row = free >= 0 ? free : Math.min(ends.length, MOST_FAULT_ROWS - 1);
      ends[row] = Math.max(fault.end.version, fault.start.version + 1);
      return [fault, row];
    }),
  );
}

export function FaultRow({ course, scale }: RowProps) {
  const faults = course.faults();
  if (faults.length === 0) return null;
  const rows = rowsOf(faults);
  return (
    <Row name="Faults" rows={new Set(rows.values()).size}>
      {placesOf(faults, scale).map(({ span, left, width }) => (
        <MarkButton
          key={span.start.mark}
          kind="fault-span"
          title={`Fault: ${span.mark.text}${span.mark.cluster ? ` (${span.mark.cluster})` : ""}`}
          moment={span.start}
          left={left}
          width={Math.max(width, 6)}
          row={rows.get(span)}
        >
          {width > 40 && span.mark.text}
        </MarkButton>
      ))}
    </Row>
  );
}

export function FlagRow({ course, scale }: RowProps) {
  const { failure, recording } = course;
  const problems = recording.marks.flatMap(({ type, text }, index) =>
    type === "problem" ? [{ text, moment: course.momentOf(index) }] : [],
  );
  if (problems.length === 0 && !failure) return null;
  const isShown = (moment: Moment) => scale.has(moment.version) && !isKeptBack(moment);
  const placeOf = ({ moment }: { moment: Moment }) => scale.ofMark(moment.version);
  const flag = (
    <svg viewBox="0 0 12 14" aria-hidden="true">
      <path d="M1 14V1h10L8 4.5 11 8H1" />
    </svg>
  );
  const shown = problems.filter(({ moment }) => isShown(moment));
  return (
    <Row name="Problems">
      {spacedOut(shown, placeOf, 10).map((problem) => (
        <MarkButton
          key={problem.moment.mark}
          kind="flag"
          title={`Name problem: ${problem.text}`}
          moment={problem.moment}
          left={placeOf(problem)}
        >
          {flag}
        </MarkButton>
      ))}
      {failure && isShown(failure) && (
        <MarkButton kind="flag failure" title="The failure" moment={failure} left={scale.ofMark(failure.version)}>
          {flag}
        </MarkButton>
      )}
    </Row>
  );
}

interface ClockProps {
  readonly clock: TimelineWindow["clock"];
  readonly origin: number;
  readonly scale: Scale;
  readonly gap: number;
}

export function ClockRow({ clock, origin, scale, gap }: ClockProps) {
  const placeOf = ({ version }: { version: number }) => scale.ofMark(version - 1);
  // A label near the right edge stands before its tick.
  const isLast = (tick: { version: number }) => placeOf(tick) > scale.width - gap / 2;
  const ticks = clock.filter(({ version }) => scale.has(version) && !isKeptBack({ version }));
  return (
    <Row name="Virtual time">
      {spacedOut(ticks, (tick) => placeOf(tick) - (isLast(tick) ? gap : 0), gap).map((tick) => (
        <span
          key={tick.version}
          class={isLast(tick) ? "clock-tick last" : "clock-tick"}
          style={{ left: `${placeOf(tick)}px` }}
        >
          +{duration(tick.time - origin)}
        </span>
      ))}
    </Row>
  );
}
