import { Icon } from "../pieces/icon.tsx";
import { compare, type Course } from "../playback/course.ts";
import { goToFailure } from "../playback/player.ts";
import { present } from "../playback/present.ts";
import { Reading } from "./reading.tsx";

const HEADINGS = { failed: "This failed", error: "The scenario has an error", stopped: "The run was stopped" };

export function Failure({ course: { recording, failure } }: { readonly course: Course }) {
  const { verdict, marks } = recording;
  // A trace may have only the mark.
  const marked = marks.find(({ type }) => type === "failure");
  const status = verdict?.status ?? (marked ? "failed" : "passed");
  if (status === "passed") return null;
  const line = verdict?.line ?? marked?.line;
  const report = verdict?.report?.join("\n").trim();
  const isThere = failure !== undefined && compare(present.value, failure) === 0;
  return (
    <section class="script-card failure" aria-label="Failure">
      <h3>
        {HEADINGS[status]} {line !== undefined && <span class="muted">line {line}</span>}
      </h3>
      <p class="script-message">{verdict?.message ?? marked?.text}</p>
      <div class="script-actions">
        {failure && (
          <button class="button" disabled={isThere} onClick={goToFailure}>
            <Icon name="bolt" /> {isThere ? "This is its moment" : "Go to its moment"}
          </button>
        )}
        {report && (
          <Reading title="Report" opener="Read the report">
            {report}
          </Reading>
        )}
      </div>
      {failure && <Story lines={recording.story} />}
    </section>
  );
}

/** Of a finding. It stands with the failure, since that is where a finding opens. */
export function Story({ lines }: { readonly lines: readonly string[] | undefined }) {
  if (!lines) return null;
  return (
    <section class="script-card story" aria-label="Story">
      <h3>What happened</h3>
      {lines.map((line, index) => (
        <p key={index}>{line}</p>
      ))}
    </section>
  );
}
