import type { Recording } from "@orrery/ui-protocol";
import { goTo } from "../playback/player.ts";
import { Shape } from "../playback/shapes.tsx";
import { version } from "../state.ts";
import { useAnswer } from "../use-answer.ts";

const COUNT = 30;

/** Stands in for the steps where there are none. */
export function LatestChanges({ recording: { id, firstVersion, kind } }: { readonly recording: Recording }) {
  const rows = useAnswer("changes", { recording: id, version: version.value + 1, direction: "before", count: COUNT });
  const changes = rows?.filter((row) => row.version > firstVersion);
  return (
    <section aria-label="Latest changes">
      <h3>Latest changes</h3>
      {changes?.length === 0 && (
        <p class="muted">
          Nothing has changed yet.{" "}
          {kind === "live" ? "What you do with kubectl appears here at once." : "Play, or drag along the timeline."}
        </p>
      )}
      <ol class="latest">
        {changes?.map((change) => (
          <li key={change.version} aria-current={change.version === version.value}>
            <button title={change.reason} onClick={() => goTo({ version: change.version })}>
              <Shape type={change.type} />
              <span>
                {change.object.kind} <b>{change.object.name}</b>
              </span>
              <small class="muted">
                {change.type}d by {change.writer}
              </small>
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}
