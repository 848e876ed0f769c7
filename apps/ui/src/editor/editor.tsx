import "./editor.css";
import type { Recording, Verdict } from "@orrery/ui-protocol";
import { useMemo, useState } from "preact/hooks";
import { Icon } from "../pieces/icon.tsx";
import { goToFailure } from "../playback/player.ts";
import { recording } from "../state.ts";
import { followLine } from "../yaml/compare.ts";
import { CopyButton } from "../yaml/copy-button.tsx";
import { asEdited, type Draft, draft as openDraft, hasUnsavedEdits } from "./draft.ts";
import { SchemeSwitches, SeedSwitch } from "./switches.tsx";
import { TextArea } from "./text-area.tsx";

addEventListener("beforeunload", (event) => hasUnsavedEdits() && event.preventDefault());

const hasSeveralScenarios = (text: string) => (text.match(/^steps:/gm)?.length ?? 0) > 1;

export function Editor() {
  const [shown, draft] = [recording.value, openDraft.value];
  if (!shown?.source || !draft) {
    return (
      <p class="inspector-empty">
        There is no scenario here to edit. Open a lesson or a scenario file to change it and run it again.
      </p>
    );
  }
  return <DraftEditor key={draft} draft={draft} shown={shown} source={shown.source} />;
}

interface Props {
  readonly draft: Draft;
  readonly shown: Recording;
  readonly source: NonNullable<Recording["source"]>;
}

function DraftEditor({ draft, shown, source }: Props) {
  const [showsSchemes, setShowsSchemes] = useState(false);
  const [sought, setSought] = useState<{ line: number }>();
  const { text } = draft.wanted.value;
  const ranText = useMemo(() => asEdited(source.text), [source]);
  const { verdict, text: judgedText } = draft.rejected.value ?? { verdict: shown.verdict, text: ranText };
  const line = useMemo(() => verdict?.line && followLine(judgedText, text, verdict.line), [verdict, text]);

  function onKeyDown(event: KeyboardEvent) {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
      event.preventDefault();
      void draft.run();
    }
    // Outside the text's shadow root nobody can tell that a key was typed into it.
    if (event.composedPath()[0] !== event.target) event.stopPropagation();
  }

  return (
    <div class="editor" onKeyDown={onKeyDown}>
      <div class="editor-bar">
        <button class="button primary" title="Ctrl+Enter or Cmd+Enter" onClick={() => void draft.run()}>
          <Icon name="play" /> Run
        </button>
        {draft.running.value && (
          <button class="button" onClick={() => draft.stop()}>
            Stop
          </button>
        )}
        <SeedSwitch draft={draft} source={source} />
        <button class="button" aria-expanded={showsSchemes} onClick={() => setShowsSchemes(!showsSchemes)}>
          Naming schemes <Icon name="down" />
        </button>
      </div>
      {showsSchemes && <SchemeSwitches draft={draft} source={source} />}
      {hasSeveralScenarios(text) && <p class="editor-note">Of this file's scenarios, only “{shown.title}” is run.</p>}
      <TextArea draft={draft} ranText={ranText} verdict={verdict} verdictLine={line} sought={sought} />
      {verdict && verdict.status !== "passed" && (
        <Problem verdict={verdict} line={line} isOffStage={verdict !== shown.verdict} onSeek={setSought} />
      )}
      <div class="editor-bar editor-foot">
        <span role="status">{statusOf(draft, shown, source)}</span>
        <button
          class="button"
          title="Go back to the original text, seed and schemes, and run it"
          disabled={!draft.differsFrom(draft.original)}
          onClick={() => void draft.revert()}
        >
          Revert
        </button>
        <CopyButton text={text} what="the scenario" onCopied={() => (draft.savedText = text)} />
        <button class="button" title="Edits are never written to the file" onClick={() => download(draft, shown.file)}>
          Download
        </button>
      </div>
    </div>
  );
}

function statusOf(draft: Draft, shown: Recording, source: Props["source"]): string {
  if (draft.running.value) return "Running…";
  if (draft.differsFrom(source)) return "Edited. Run to see the effect.";
  if (!draft.differsFrom(draft.original)) return "Edit freely: the file stays as it is.";
  return `${shown.verdict?.status === "passed" ? "Passed" : "Ran"} with your edits. The file is unchanged.`;
}

const HEADINGS = { failed: "A check failed", error: "The scenario has an error", stopped: "The run was stopped" };

interface ProblemProps {
  readonly verdict: Verdict;
  readonly line?: number;
  readonly isOffStage: boolean;
  readonly onSeek: (place: { line: number }) => void;
}

function Problem({ verdict: { status, message, version }, line, isOffStage, onSeek }: ProblemProps) {
  return (
    <div class="editor-problem" role="alert">
      <b>{status !== "passed" && HEADINGS[status]}</b>
      {line ? (
        <button class="link" aria-description={message} onClick={() => onSeek({ line })}>
          Go to line {line}
        </button>
      ) : (
        <p>{message}</p>
      )}
      {!isOffStage && version !== undefined && (
        <button class="link" onClick={goToFailure}>
          Go to its moment
        </button>
      )}
      {isOffStage && <p class="muted">The stage still shows the run before.</p>}
    </div>
  );
}

function download(draft: Draft, file = "scenario.yaml"): void {
  draft.savedText = draft.wanted.peek().text;
  const href = URL.createObjectURL(new Blob([draft.savedText], { type: "application/yaml" }));
  Object.assign(document.createElement("a"), { href, download: file.split(/[\\/]/).at(-1) }).click();
  URL.revokeObjectURL(href);
}
