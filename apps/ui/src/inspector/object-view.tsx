import type { ObjectDetail } from "@orrery/ui-protocol";
import { signal } from "@preact/signals";
import { HealthMark } from "../pieces/health-mark.tsx";
import { Icon } from "../pieces/icon.tsx";
import { ObjectName } from "../pieces/names.tsx";
import { Tabs } from "../pieces/tabs.tsx";
import { version } from "../state.ts";
import { useAnswer } from "../use-answer.ts";
import { CopyButton } from "../yaml/copy-button.tsx";
import { Yaml } from "../yaml/listing.tsx";
import { History } from "./history.tsx";
import { NameView } from "./name-view.tsx";

const ASPECTS = ["YAML", "History", "Events", "Name"] as const;

/** It stays from one object to the next, so that they can be compared. */
const aspect = signal<(typeof ASPECTS)[number]>("YAML");

const ABSENCES = {
  "not yet": "It does not exist yet. The YAML is how it will start.",
  gone: "It has been deleted. The YAML is how it ended.",
};

export function ObjectView({ recording, uid }: { readonly recording: string; readonly uid: string }) {
  const detail = useAnswer("object", { recording, uid, version: version.value });
  if (!detail) return null;
  const { object, presence, health, status, yaml, naming } = detail;
  const facts = [
    presence === "exists" && status,
    object.namespace && `namespace ${object.namespace}`,
    `cluster ${object.cluster}`,
  ];
  return (
    <>
      <header class="object-heading">
        <h2>
          {presence === "exists" && <HealthMark health={health} />} <ObjectName object={object} />
        </h2>
        <p class="aside">{facts.filter(Boolean).join(" · ")}</p>
        {presence !== "exists" && <p class="absence">{ABSENCES[presence]}</p>}
        {Boolean(naming?.problems.length) && (
          <button class="link name-alarm" onClick={() => (aspect.value = "Name")}>
            <Icon name="warning" /> Its name has a problem
          </button>
        )}
      </header>
      <Tabs label="About the object" tabs={ASPECTS} selected={aspect.value} onSelect={(tab) => (aspect.value = tab)}>
        <div class="inspection" key={`${object.uid} ${aspect.value}`} tabIndex={0}>
          {aspect.value === "YAML" && (
            <div class="object-yaml">
              <CopyButton text={yaml} what="the YAML" />
              <Yaml text={yaml} />
            </div>
          )}
          {aspect.value === "History" && <History recording={recording} detail={detail} />}
          {aspect.value === "Events" && <Events events={detail.events} />}
          {aspect.value === "Name" && <NameView name={object.name} story={naming} />}
        </div>
      </Tabs>
    </>
  );
}

function Events({ events }: Pick<ObjectDetail, "events">) {
  if (events.length === 0) return <p class="muted">No controller has recorded an Event about it so far.</p>;
  return (
    <ul class="object-events" aria-label="Events">
      {events.map(({ type, reason, message }) => (
        <li class={type === "Warning" ? "callout warn" : "callout"}>
          <h3>
            {reason} <span class="aside">{type}</span>
          </h3>
          <p>{message}</p>
        </li>
      ))}
    </ul>
  );
}
