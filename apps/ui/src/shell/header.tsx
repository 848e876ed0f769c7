import "./header.css";
import type { Recording, Verdict } from "@orrery/ui-protocol";
import type { Signal } from "@preact/signals";
import logo from "../logo.svg?no-inline";
import { draft } from "../editor/draft.ts";
import { Icon, type IconName } from "../pieces/icon.tsx";
import { goToEnd, goToFailure } from "../playback/player.ts";
import { recording, trouble, version } from "../state.ts";
import { Help } from "./help.tsx";
import { LIST, nextLesson, openLesson, placeOf, start } from "./place.ts";
import {
  hasLargeText,
  isDark,
  isInspectorFolded,
  isScriptFolded,
  isTimelineFolded,
  switchTheme,
} from "./preferences.ts";

export function Header() {
  const opened = recording.value;
  return (
    <header class="top">
      <a class="brand" href={LIST} title="Back to the list">
        <img src={logo} alt="" />
        Orrery
      </a>
      {opened && <Title opened={opened} />}
      <div class="tools">
        {opened && <Toggle icon="leftPanel" label="Fold away the steps" choice={isScriptFolded} />}
        {opened && <Toggle icon="bottomPanel" label="Fold away the timeline" choice={isTimelineFolded} />}
        {opened && <Toggle icon="rightPanel" label="Fold away the inspector" choice={isInspectorFolded} />}
        <Toggle icon="textSize" label="Larger text" choice={hasLargeText} />
        <ThemeSwitch />
        <Help />
      </div>
    </header>
  );
}

function Title({ opened }: { readonly opened: Recording }) {
  const lessons = start.value?.lessons ?? [];
  const index = lessons.findIndex(({ id }) => id === openLesson.value);
  const next = nextLesson.value;
  const rejected = draft.value?.rejected.value;
  return (
    <>
      <h1 title={opened.title}>{opened.title}</h1>
      {opened.kind === "live" && <Liveness isAtNewest={version.value >= opened.lastVersion} />}
      {rejected ? (
        <RejectedEdit verdict={rejected.verdict} />
      ) : (
        opened.verdict && <VerdictBadge verdict={opened.verdict} />
      )}
      {index >= 0 && (
        <nav class="neighbours muted" aria-label="List">
          <a href={LIST} title="Back to the list">
            {index + 1} of {lessons.length}
          </a>
          {next && (
            <a href={placeOf(next.id)} title={next.title}>
              Next {opened.kind === "lesson" ? "lesson" : "scenario"} <Icon name="right" />
            </a>
          )}
        </nav>
      )}
    </>
  );
}

function Liveness({ isAtNewest }: { readonly isAtNewest: boolean }) {
  if (trouble.value) return null;
  if (isAtNewest) return <span class="badge good">Live</span>;
  return (
    <button class="badge warn" onClick={goToEnd}>
      In the past: go to now <Icon name="end" />
    </button>
  );
}

/** The stage still shows the run before, whose verdict would pass for that of the edit. */
function RejectedEdit({ verdict }: { readonly verdict: Verdict }) {
  return (
    <span class="badge bad" title={verdict.message}>
      <Icon name="warning" /> {verdict.status === "stopped" ? "The edit's run was stopped" : "The edit has an error"}
    </span>
  );
}

const MISHAPS = { failed: "Failed", error: "Could not run", stopped: "Stopped" } as const;

function VerdictBadge({ verdict }: { readonly verdict: Verdict }) {
  if (verdict.status === "passed") {
    return (
      <span class="badge good">
        <Icon name="check" /> Checks pass
      </span>
    );
  }
  const words = (
    <>
      <Icon name="warning" /> {MISHAPS[verdict.status]}
    </>
  );
  if (verdict.version === undefined) return <span class="badge bad">{words}</span>;
  return (
    <button class="badge bad" title={verdict.message} onClick={goToFailure}>
      {words}: go to the moment
    </button>
  );
}

function Toggle({ icon, label, choice }: { icon: IconName; label: string; choice: Signal<boolean> }) {
  const toggle = () => (choice.value = !choice.value);
  return (
    <button class="tool" title={label} aria-label={label} aria-pressed={choice.value} onClick={toggle}>
      <Icon name={icon} />
    </button>
  );
}

function ThemeSwitch() {
  const label = isDark.value ? "Light theme" : "Dark theme";
  return (
    <button class="tool" title={label} aria-label={label} onClick={switchTheme}>
      <Icon name={isDark.value ? "sun" : "moon"} />
    </button>
  );
}
