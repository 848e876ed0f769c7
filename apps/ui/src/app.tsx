import "./app.css";
import { useEffect } from "preact/hooks";
import { ask } from "./server.ts";
import { open, recording } from "./state.ts";

export function App() {
  useEffect(() => void ask("start", {}).then((start) => start.recording && open(start.recording)), []);
  if (!recording.value) return null;
  return (
    <div class="workbench">
      <header class="top">{recording.value.title}</header>
      <section class="panel script"></section>
      <main class="panel stage"></main>
      <aside class="panel inspector"></aside>
      <footer class="panel playback"></footer>
    </div>
  );
}
