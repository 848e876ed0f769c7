import "./script.css";
import "./steps.css";
import { Icon } from "../pieces/icon.tsx";
import { compare, type Course } from "../playback/course.ts";
import { openCourse, present, presentStep } from "../playback/present.ts";
import { LIST, nextLesson, placeOf } from "../shell/place.ts";
import { Failure, Story } from "./failure.tsx";
import { LatestChanges } from "./latest.tsx";
import { Prose } from "./prose.tsx";
import { Steps, TakeStep } from "./steps.tsx";

export function Script() {
  if (!openCourse.value) return null;
  const { recording, steps, isLesson } = openCourse.value;
  const { id, description, story, warnings } = recording;
  return (
    <div key={id} class="script-page">
      <div class="script-text">
        <Prose text={description} />
        {!openCourse.value.failure && <Story lines={story} />}
        {warnings.length > 0 && <Warnings warnings={warnings} />}
        {steps.length > 0 ? (
          <Steps course={openCourse.value} />
        ) : (
          <>
            <Failure course={openCourse.value} />
            <LatestChanges recording={recording} />
          </>
        )}
      </div>
      {isLesson && <WayOn course={openCourse.value} />}
    </div>
  );
}

function Warnings({ warnings }: { readonly warnings: readonly string[] }) {
  return (
    <details class="script-card warnings" open={warnings.length <= 2}>
      <summary>
        <Icon name="warning" /> {warnings.length === 1 ? "1 warning" : `${warnings.length} warnings`}
      </summary>
      {warnings.map((warning, index) => (
        <p key={index}>{warning}</p>
      ))}
    </details>
  );
}

function WayOn({ course }: { readonly course: Course }) {
  const step = compare(present.value, course.end) < 0 ? presentStep.value : undefined;
  return <div class="script-way-on">{step ? <TakeStep step={step} /> : <NextLesson />}</div>;
}

function NextLesson() {
  const next = nextLesson.value;
  return (
    <a class="button primary" href={next ? placeOf(next.id) : LIST}>
      {next ? `Next lesson: ${next.title}` : "The end. Back to the lessons"} <Icon name="right" />
    </a>
  );
}
