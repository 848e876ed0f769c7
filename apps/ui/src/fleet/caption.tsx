import type { ChangeRow, Recording } from "@orrery/ui-protocol";
import { ChangeSentence } from "../pieces/names.tsx";

interface CaptionProps {
  readonly change: ChangeRow | undefined;
  readonly opened: Recording;
  readonly namesCluster: boolean;
}

export function Caption({ change, opened, namesCluster }: CaptionProps) {
  const [headline, detail] = change ? [<ChangeSentence change={change} />, change.reason] : beginning(opened);
  return (
    <div class="stage-caption" role="status" aria-label="The present change">
      <p class="headline">
        {headline}
        {change && namesCluster && <span class="muted"> in {change.object.cluster}</span>}
      </p>
      <p class="detail">
        {change?.isStale && <span class="stale-badge">from a stale cache</span>}
        {change && detail && <span class="muted">Why: </span>}
        {detail}
      </p>
    </div>
  );
}

function beginning({ kind, firstVersion, lastVersion, verdict }: Recording): [string, string] {
  if (lastVersion > firstVersion) return ["The beginning", "Press → for the first change, or Space to play."];
  if (kind === "live") return ["Waiting for a change", "Whatever you do with kubectl appears here."];
  if (verdict?.status === "error")
    return ["There is nothing to show yet", "Mend the error under Scenario, and run it again."];
  return ["Nothing changed", "This run wrote no object."];
}
