import "./inspector.css";
import { useState } from "preact/hooks";
import { Tabs } from "../pieces/tabs.tsx";
import { useLatestChange } from "../playback/use-change.ts";
import { recording, selectedObject, version } from "../state.ts";
import { ChangeView } from "./change-view.tsx";
import { ObjectView } from "./object-view.tsx";

export function Inspector() {
  const shown = recording.value;
  // An answer about the last recording must not be asked about in the next.
  return shown ? <Inspection key={shown.id} id={shown.id} firstVersion={shown.firstVersion} /> : null;
}

function Inspection({ id, firstVersion }: { readonly id: string; readonly firstVersion: number }) {
  const latest = useLatestChange(id, version.value);
  const change = latest && latest.version > firstVersion ? latest : undefined;
  const uid = selectedObject.value;
  const [awaitsObject, setAwaitsObject] = useState(false);
  const tab = uid !== undefined || awaitsObject ? "Object" : "Change";

  function select(wanted: typeof tab) {
    selectedObject.value = wanted === "Object" ? (uid ?? change?.object.uid) : undefined;
    setAwaitsObject(wanted === "Object" && selectedObject.value === undefined);
  }

  return (
    <Tabs label="Inspector" tabs={["Change", "Object"]} selected={tab} onSelect={select}>
      {uid !== undefined ? (
        <ObjectView recording={id} uid={uid} />
      ) : awaitsObject ? (
        <p class="inspector-empty">Choose an object in the fleet to see its YAML, its history and how it was named.</p>
      ) : change ? (
        <ChangeView recording={id} version={change.version} />
      ) : (
        (latest || version.value === firstVersion) && (
          <p class="inspector-empty">Nothing has changed yet. Step forward to see who makes each change, and why.</p>
        )
      )}
    </Tabs>
  );
}
