import type { Verdict } from "@orrery/ui-protocol";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { presentStep } from "../playback/present.ts";
import { recording, trouble } from "../state.ts";
import { followLine } from "../yaml/compare.ts";
import type { CodeEditor } from "./code-mirror.ts";
import type { Draft } from "./draft.ts";

interface Props {
  readonly draft: Draft;
  /** The text in which the lines of the steps count. */
  readonly ranText: string;
  readonly verdict?: Verdict;
  readonly verdictLine?: number;
  /** Each new one gets the cursor. */
  readonly sought?: { readonly line: number };
}

export function TextArea({ draft, ranText, verdict, verdictLine, sought }: Props) {
  const host = useRef<HTMLDivElement>(null);
  const [editor, setEditor] = useState<CodeEditor>();
  const { text } = draft.wanted.value;
  const ranLine = presentStep.value?.mark.line;
  const step = useMemo(() => ranLine && followLine(ranText, text, ranLine), [ranText, text, ranLine]);

  useEffect(() => {
    const opening = import("./code-mirror.ts").then(
      ({ CodeEditor }) => (host.current ? new CodeEditor(host.current, draft) : undefined),
      (error: Error) => void (trouble.value = `The editor did not load: ${error.message}`),
    );
    void opening.then(setEditor);
    return () => void opening.then((opened) => opened?.close());
  }, []);

  useEffect(() => {
    const problem = verdictLine ? { line: verdictLine, message: verdict?.message ?? "" } : undefined;
    editor?.show(draft.wanted.peek().text, { step, problem });
  }, [editor, text, step, verdict, verdictLine]);

  // A file may hold several scenarios, so it opens at the one that ran.
  useEffect(() => editor?.reveal(recording.peek()?.marks.find(({ type }) => type === "step")?.line ?? 1), [editor]);
  // Only a move or a run scrolls the text, and never typing.
  useEffect(() => {
    if (step) editor?.reveal(step);
  }, [editor, ranLine]);
  useEffect(() => {
    if (verdictLine) editor?.reveal(verdictLine);
  }, [editor, verdict]);
  // At once, and not after the next frame, or the first keys would still go to the button.
  useLayoutEffect(() => sought && editor?.moveCursorTo(sought.line), [sought]);

  return <div class="editor-text" ref={host} />;
}
