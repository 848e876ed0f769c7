import type { WrittenStep } from "@orrery/ui-protocol";
import { useComputed } from "@preact/signals";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { Icon } from "../pieces/icon.tsx";
import { compare, type Course, type Step } from "../playback/course.ts";
import { goTo, isPlaying, move, play } from "../playback/player.ts";
import { present, presentStep } from "../playback/present.ts";
import { Failure } from "./failure.tsx";
import { gistOf } from "./gist.ts";
import { Prose } from "./prose.tsx";
import { Source } from "./source.tsx";

const CHECKS = new Set(["expect", "always", "snapshot"]);

type Standing = "past" | "present" | "ahead";

export function Steps({ course }: { readonly course: Course }) {
  const now = presentStep.value;
  const hasBegun = useComputed(() => present.value.version > course.start.version).value;
  const at = now ? course.steps.indexOf(now) : hasBegun || course.start.mark !== undefined ? Infinity : -1;
  // By the number of the step, less one.
  const gists = useMemo(() => {
    const { source, outline = [] } = course.recording;
    const lines = source?.text.split(/\r?\n/) ?? [];
    return outline.map((step) => gistOf(step, lines));
  }, [course]);
  const failed = course.failure && course.stepAt(course.failure);
  const failure = course.recording.marks.find(({ type }) => type === "failure");
  const hasFailedInStep = failure?.step !== undefined;
  // An `always` breaks during a later step, and must not keep its tick.
  const blamed = course.steps.findLast(({ mark }) => (mark.line ?? Infinity) <= (failure?.line ?? 0));
  return (
    <>
      <ol class="steps" aria-label="Steps">
        {course.steps.map((step, index) => (
          <StepItem
            key={index}
            course={course}
            step={step}
            gist={gists[step.number - 1]}
            standing={index === at ? "present" : index < at ? "past" : "ahead"}
            isFollowed={index === Math.min(at, course.steps.length - 1)}
            hasFailed={hasFailedInStep && step === failed}
            isBroken={step === blamed && step.mark.text === "always"}
          />
        ))}
        {course.stepsNotTaken.map((step) => (
          <StepNotTaken key={`not ${step.number}`} step={step} gist={gists[step.number - 1]} />
        ))}
      </ol>
      {!hasFailedInStep && <Failure course={course} />}
    </>
  );
}

function StepNotTaken({ step, gist }: { readonly step: WrittenStep; readonly gist: string | undefined }) {
  return (
    <li class="step">
      <div class="step-heading">
        <span class="step-number">{step.number}</span> <code>{step.verb}</code>{" "}
        <span class="step-gist" title={gist}>
          {gist}
        </span>{" "}
        <span class="step-tag">not run</span>
      </div>
    </li>
  );
}

interface StepProps {
  readonly course: Course;
  readonly step: Step;
  readonly gist: string | undefined;
  readonly standing: Standing;
  /** Whether it is kept in view: the present step, or at the end the last. */
  readonly isFollowed: boolean;
  readonly hasFailed: boolean;
  readonly isBroken: boolean;
}

function StepItem({ course, step, gist, standing, isFollowed, hasFailed, isBroken }: StepProps) {
  const { text, predict, code, cluster } = step.mark;
  const item = useRef<HTMLLIElement>(null);
  const isCrossed = hasFailed || isBroken;
  const isPresent = standing === "present";
  const isKeptBack = course.isLesson && standing === "ahead";
  // Only a repeated step follows the moment, so that the others are not drawn again at each change.
  const moment = isPresent && course.roundsOf(step) ? present.value : undefined;
  const rounds = course.roundsOf(step, moment);
  const { note } = (step.rounds.findLast(({ start }) => moment && compare(start, moment) <= 0) ?? step).mark;
  useEffect(() => {
    const scroller = item.current?.closest(".script-text");
    if (!isFollowed || !scroller) return undefined;
    // The panel shrinks when the lanes arrive. The first step leaves in view the description, which is read first.
    const observer = new ResizeObserver(() =>
      step.number === 1 && !hasFailed ? scroller.scrollTo(0, 0) : item.current?.scrollIntoView({ block: "nearest" }),
    );
    observer.observe(scroller);
    return () => observer.disconnect();
  }, [isFollowed]);

  return (
    <li ref={item} class={`step ${standing}`} aria-current={isPresent ? "step" : undefined}>
      <button class="step-heading" title="Go to just before this step" onClick={() => goTo(step.start)}>
        <span class="step-number">{step.number}</span> <code>{text}</code>{" "}
        {cluster && <span class="muted">{cluster}</span>}
        {isKeptBack ? (
          predict && <Icon name="help" />
        ) : (
          <span class="step-gist" title={gist}>
            {gist}
          </span>
        )}
        {rounds && <span class="step-tag">{rounds}</span>}
        {!isKeptBack && (hasFailed || CHECKS.has(text)) && (
          <span
            class={isCrossed ? "step-result failed" : "step-result"}
            role="img"
            aria-label={isCrossed ? "failed" : "holds"}
          >
            <Icon name={isCrossed ? "close" : "check"} />
          </span>
        )}
      </button>
      {!isKeptBack && (
        <div class="step-body">
          <Prose text={note} />
          {code && <Source excerpt={code} />}
          {predict && (
            <section class="script-card question" aria-label="Question">
              <h3>
                <Icon name="help" /> Predict
              </h3>
              <Prose text={predict} />
            </section>
          )}
          {hasFailed && <Failure course={course} />}
        </div>
      )}
    </li>
  );
}

/** One button that stays in its place, so that a whole lesson is a series of presses. */
export function TakeStep({ step }: { readonly step: Step }) {
  const isBefore = compare(present.value, step.start) === 0;
  const changesNothing = step.start.version === step.end.version;
  const plays = isBefore && !changesNothing && !isPlaying();
  const offer = plays || (isBefore && step.mark.predict) ? `Take step ${step.number}` : "Continue";
  const part = step.rounds.length > 1 ? "this round" : `step ${step.number}`;
  return (
    <button class="button primary" onClick={() => (plays ? play(step.end) : move("step", "after"))}>
      {isBefore ? offer : `Skip to the end of ${part}`} <Icon name={plays ? "play" : "stepOn"} />
    </button>
  );
}
