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
  const gists = useMemo(() => {
    const lines = course.recording.source?.text.split(/\r?\n/) ?? [];
    return course.steps.map(({ mark }) => gistOf(mark, lines));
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
            gist={gists[index]}
            standing={index === at ? "present" : index < at ? "past" : "ahead"}
            isFollowed={index === Math.min(at, course.steps.length - 1)}
            hasFailed={hasFailedInStep && step === failed}
            isBroken={step === blamed && step.mark.text === "always"}
          />
        ))}
      </ol>
      {!hasFailedInStep && <Failure course={course} />}
    </>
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
  const { text, note, predict, code, cluster } = step.mark;
  const item = useRef<HTMLLIElement>(null);
  const isCrossed = hasFailed || isBroken;
  const isPresent = standing === "present";
  const isKeptBack = course.isLesson && standing === "ahead";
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
  return (
    <button class="button primary" onClick={() => (plays ? play(step.end) : move("step", "after"))}>
      {isBefore ? offer : `Skip to the end of step ${step.number}`} <Icon name={plays ? "play" : "stepOn"} />
    </button>
  );
}
