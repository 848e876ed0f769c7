import "./transport.css";
import "./timeline.css";
import { isTimelineFolded } from "../shell/preferences.ts";
import type { Course } from "./course.ts";
import { useKeys } from "./keys.ts";
import { openCourse } from "./present.ts";
import { Timeline } from "./timeline.tsx";
import { Transport } from "./transport.tsx";
import { useLatestChange } from "./use-change.ts";

export function Playback() {
  useKeys();
  return openCourse.value ? <Controls key={openCourse.value.recording.id} course={openCourse.value} /> : null;
}

function Controls({ course }: { course: Course }) {
  const { id, firstVersion } = course.recording;
  const first = useLatestChange(id, firstVersion + 1);
  const origin = course.steps[0]?.mark.time ?? first?.time ?? 0;
  return (
    <>
      <Transport course={course} origin={origin} />
      {!isTimelineFolded.value && <Timeline course={course} origin={origin} />}
    </>
  );
}
