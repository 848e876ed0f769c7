import type { ObjectDetail } from "@orrery/ui-protocol";
import { Verb, Writer } from "../pieces/names.tsx";
import { figure, timeOfDay } from "../pieces/words.ts";
import { version } from "../state.ts";
import { useAnswer } from "../use-answer.ts";
import { ChangeLink, withoutSpoilers } from "./change-link.tsx";
import { ObjectDiff } from "./object-diff.tsx";

export function History({ recording, detail }: { readonly recording: string; readonly detail: ObjectDetail }) {
  const { history, changeCount } = detail;
  const present = history.findLast((change) => change.version <= version.value);
  const shown = withoutSpoilers(history);
  if (shown.length === 0) return <p class="muted">Its history starts after the next question.</p>;
  return (
    <>
      {changeCount > history.length && (
        <p class="aside">
          The {history.length} changes nearest to this moment, of {figure(changeCount)}.
        </p>
      )}
      <ol class="change-list chained" aria-label="History">
        {shown.map((change) => (
          <li key={change.version} class={change.version > version.value ? "to-come" : undefined}>
            <ChangeLink change={change} isPresent={change === present}>
              <time class="aside">{timeOfDay(change.time)}</time> <Writer name={change.writer} />{" "}
              <Verb type={change.type} /> it
            </ChangeLink>
            {change === present && change.type === "update" && (
              <DiffOf recording={recording} version={change.version} />
            )}
          </li>
        ))}
      </ol>
    </>
  );
}

function DiffOf(which: { readonly recording: string; readonly version: number }) {
  const detail = useAnswer("change", which);
  return detail ? <ObjectDiff detail={detail} /> : null;
}
