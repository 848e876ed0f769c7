import type { ChangeDetail, ChangeRow } from "@orrery/ui-protocol";
import { useRef } from "preact/hooks";
import { Icon } from "../pieces/icon.tsx";
import { ChangeSentence, ObjectLink, Verb, Writer } from "../pieces/names.tsx";
import { figure, timeOfDay } from "../pieces/words.ts";
import { useAnswer } from "../use-answer.ts";
import { StaleCache } from "./cache.tsx";
import { ChangeLink, withoutSpoilers } from "./change-link.tsx";
import { ObjectDiff } from "./object-diff.tsx";

interface Props {
  readonly recording: string;
  readonly version: number;
}

const DIFF_HEADINGS = { create: "What it created", update: "What changed", delete: "What it deleted" };

export function ChangeView({ recording, version }: Props) {
  const detail = useAnswer("change", { recording, version });
  const scroller = useRef<HTMLDivElement>(null);
  if (!detail) return null;
  const { change, stale, faults } = detail;
  return (
    <div class="inspection" ref={scroller}>
      <header>
        <h2>
          <Writer name={change.writer} /> <Verb type={change.type} /> <ObjectLink object={change.object} />
        </h2>
        {change.reason && (
          <p>
            <span class="muted">Why:</span> {change.reason}
          </p>
        )}
        <p class="aside">
          {timeOfDay(change.time)} · cluster {change.object.cluster} · resourceVersion {change.version}
        </p>
        {stale.length === 0 && (
          <p class="aside">
            <Icon name="check" /> No stale cache was involved.
          </p>
        )}
      </header>
      {stale.length > 0 && <StaleCache stale={stale} />}
      {faults.length > 0 && (
        <section class="callout warn" aria-label="Faults in force">
          <h3>
            <Icon name="bolt" /> {faults.length > 1 ? "Faults" : "Fault"} in force
          </h3>
          {faults.map((fault) => (
            <p>{fault}</p>
          ))}
        </section>
      )}
      <section>
        <h3>{DIFF_HEADINGS[change.type]}</h3>
        <ObjectDiff detail={detail} />
      </section>
      <Chain detail={detail} onFollow={() => scroller.current?.scrollTo({ top: 0 })} />
    </div>
  );
}

function Chain({ detail, onFollow }: { readonly detail: ChangeDetail; readonly onFollow: () => void }) {
  const { change, causes, causesLeftOut } = detail;
  const effects = withoutSpoilers(detail.effects);
  const link = (row: ChangeRow) => (
    <li key={row.version}>
      <ChangeLink change={row} isPresent={row === change} onFollow={onFollow}>
        <ChangeSentence change={row} />
      </ChangeLink>
    </li>
  );
  const links = [...causes, change];
  const gap = causesLeftOut > 0 ? links.findIndex((row, at) => at > 0 && row.cause !== links[at - 1]?.version) : -1;
  return (
    <>
      <section>
        <h3>What caused it</h3>
        {causes.length === 0 ? (
          <p class="aside">No earlier change: a chain of causes starts here.</p>
        ) : (
          <ol class="change-list chained" aria-label="Causes">
            {links.flatMap((row, at) => [
              at === gap && (
                <li key="gap" class="aside gap">
                  {figure(causesLeftOut)} more in between
                </li>
              ),
              link(row),
            ])}
          </ol>
        )}
      </section>
      {effects.length > 0 && (
        <section>
          <h3>What it led to</h3>
          <ul class="change-list" aria-label="Effects">
            {effects.map(link)}
          </ul>
        </section>
      )}
    </>
  );
}
