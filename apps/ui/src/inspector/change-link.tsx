import "./change-link.css";
import type { ChangeRow } from "@orrery/ui-protocol";
import type { ComponentChildren } from "preact";
import { goTo } from "../playback/player.ts";
import { nextQuestion } from "../playback/present.ts";
import { recording } from "../state.ts";

/** In a lesson, what comes after the next question would give its answer away. */
export function withoutSpoilers(changes: readonly ChangeRow[]): readonly ChangeRow[] {
  const limit = nextQuestion.value?.start.version ?? Infinity;
  return changes.filter(({ version }) => version <= limit);
}

interface Props {
  readonly change: ChangeRow;
  readonly isPresent?: boolean;
  readonly onFollow?: () => void;
  /** Its first line; the second is its reason. */
  readonly children: ComponentChildren;
}

export function ChangeLink({ change, isPresent = false, onFollow, children }: Props) {
  const isBeforeStart = change.version <= (recording.value?.firstVersion ?? 0);
  return (
    <button
      class="change-link"
      data-change={change.type}
      aria-current={isPresent}
      disabled={isBeforeStart}
      title={isBeforeStart ? "This happened before the timeline starts" : "Go to this moment"}
      onClick={() => {
        goTo({ version: change.version });
        onFollow?.();
      }}
    >
      <span>
        {children} {change.isStale && <span class="stale-badge">stale cache</span>}
      </span>
      <span class="change-link-reason">{change.reason}</span>
    </button>
  );
}
