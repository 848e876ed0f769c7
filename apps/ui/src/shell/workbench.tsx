import "./workbench.css";
import type { Recording } from "@orrery/ui-protocol";
import { useSignalEffect } from "@preact/signals";
import { useState } from "preact/hooks";
import { Editor } from "../editor/editor.tsx";
import { Stage } from "../fleet/stage.tsx";
import { Inspector } from "../inspector/inspector.tsx";
import { Tabs } from "../pieces/tabs.tsx";
import { Playback } from "../playback/playback.tsx";
import { Script } from "../script/script.tsx";
import { selectedObject } from "../state.ts";
import { useLiveWorld } from "./live.ts";
import { isInspectorFolded, isScriptFolded } from "./preferences.ts";

type Tab = "Steps" | "Changes" | "Scenario";

export function Workbench({ opened }: { readonly opened: Recording }) {
  const needsMending = opened.source && opened.verdict?.status !== "passed" && opened.marks.length === 0;
  const first = opened.kind === "live" ? "Changes" : "Steps";
  const [tab, setTab] = useState<Tab>(needsMending ? "Scenario" : first);
  const tabs: Tab[] = opened.source ? [first, "Scenario"] : [first];
  useLiveWorld(opened);
  useSignalEffect(() => {
    if (selectedObject.value !== undefined) isInspectorFolded.value = false;
  });
  return (
    <div class="workbench">
      {!isScriptFolded.value && (
        <section class="panel script" aria-label="Script">
          <Tabs label="Script" tabs={tabs} selected={tab} onSelect={setTab}>
            {tab === "Scenario" ? <Editor /> : <Script />}
          </Tabs>
        </section>
      )}
      <main class="panel stage">
        <Stage key={opened.id} opened={opened} />
      </main>
      {!isInspectorFolded.value && (
        <aside class="panel inspector" aria-label="Inspector">
          <Inspector />
        </aside>
      )}
      <footer class="panel playback">
        <Playback />
      </footer>
    </div>
  );
}
