import "./app.css";
import { useEffect, useState } from "preact/hooks";
import { Editor } from "./editor/editor.tsx";
import { Inspector } from "./inspector/inspector.tsx";
import { Tabs } from "./pieces/tabs.tsx";
import { Playback } from "./playback/playback.tsx";
import { Script } from "./script/script.tsx";
import { ask } from "./server.ts";
import { open, recording } from "./state.ts";

export function App() {
  const [tab, setTab] = useState<"Steps" | "Scenario">("Steps");
  useEffect(() => void ask("start", {}).then((start) => start.recording && open(start.recording)), []);
  if (!recording.value) return null;
  return (
    <div class="workbench">
      <header class="top">{recording.value.title}</header>
      <section class="panel script">
        <Tabs label="Script" tabs={["Steps", "Scenario"]} selected={tab} onSelect={setTab}>
          {tab === "Steps" && <Script />}
          {tab === "Scenario" && <Editor />}
        </Tabs>
      </section>
      <main class="panel stage"></main>
      <aside class="panel inspector">
        <Inspector />
      </aside>
      <footer class="panel playback">
        <Playback />
      </footer>
    </div>
  );
}
