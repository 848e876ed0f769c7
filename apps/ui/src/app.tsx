import "./app.css";
import { Header } from "./shell/header.tsx";
import { Home } from "./shell/home.tsx";
import { Loading, Trouble } from "./shell/notices.tsx";
import { isLoading, start } from "./shell/place.ts";
import { Workbench } from "./shell/workbench.tsx";
import { recording } from "./state.ts";

export function App() {
  return (
    <div class="app">
      <Header />
      <Body />
      <Trouble />
    </div>
  );
}

function Body() {
  if (recording.value) return <Workbench opened={recording.value} />;
  if (isLoading.value) return <Loading />;
  return start.value ? <Home start={start.value} /> : null;
}
