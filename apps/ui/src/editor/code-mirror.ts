// All that needs CodeMirror, which is loaded only once the editor is opened.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { syntaxHighlighting } from "@codemirror/language";
import { EditorState, type Range, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { yamlHighlighter } from "../yaml/colours.ts";
import styles from "./code-mirror.css?inline";
import type { Draft } from "./draft.ts";

export interface LineMarks {
  readonly step?: number;
  readonly problem?: { readonly line: number; readonly message: string };
}

const lineAt = ({ doc }: EditorState, line: number) => doc.line(Math.min(Math.max(line, 1), doc.lines));

function decorate(state: EditorState, { step, problem }: LineMarks) {
  const ranges: Range<Decoration>[] = [];
  if (step !== undefined) ranges.push(Decoration.line({ class: "step-line" }).range(lineAt(state, step).from));
  if (problem) {
    // CSS draws the message. After a block widget, CodeMirror can lose a line break when it reads the text back.
    const attributes = { class: "problem-line", "data-message": problem.message };
    ranges.push(Decoration.line({ attributes }).range(lineAt(state, problem.line).from));
  }
  return Decoration.set(ranges, true);
}

const setMarks = StateEffect.define<LineMarks>();
const marks = StateField.define({
  create: () => Decoration.none,
  update(old, { effects, changes, state }) {
    const effect = effects.find((each) => each.is(setMarks));
    return effect ? decorate(state, effect.value) : old.map(changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** Left to type over a selection itself, Chromium writes inline styles, which the Content-Security-Policy forbids. */
const typeOverSelection = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    if (inputType !== "insertText" || data === null || view.state.selection.main.empty) return false;
    view.dispatch(view.state.replaceSelection(data), { userEvent: "input.type", scrollIntoView: true });
    return true;
  },
});

function stateFor(draft: Draft): EditorState {
  return EditorState.create({
    doc: draft.wanted.peek().text,
    extensions: [
      lineNumbers(),
      history(),
      yaml(),
      syntaxHighlighting(yamlHighlighter),
      marks,
      typeOverSelection,
      // The whole panel runs on Mod-Enter, so here it must only not insert a line.
      keymap.of([{ key: "Mod-Enter", run: () => true }, ...defaultKeymap, ...historyKeymap, indentWithTab]),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({
        "aria-label": "Scenario text",
        "aria-description": "Tab indents. To leave, press Escape and then Tab.",
      }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) draft.change({ text: state.doc.toString() });
      }),
    ],
  });
}

/** The cursor and what can be undone, while the editor is not on the screen. */
const putAway = new WeakMap<Draft, EditorState>();

export class CodeEditor {
  readonly #view: EditorView;
  readonly #draft: Draft;

  constructor(host: HTMLElement, draft: Draft) {
    // In a document CodeMirror adds a <style>, which the Content-Security-Policy forbids. In a shadow root it does not.
    const root = host.attachShadow({ mode: "open" });
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
    root.adoptedStyleSheets = [sheet];
    this.#draft = draft;
    this.#view = new EditorView({ root, parent: root, state: putAway.get(draft) ?? stateFor(draft) });
  }

  show(text: string, lineMarks: LineMarks): void {
    const { doc } = this.#view.state;
    const changes = text === doc.toString() ? [] : { from: 0, to: doc.length, insert: text };
    this.#view.dispatch({ changes, effects: setMarks.of(lineMarks) });
  }

  reveal(line: number): void {
    const { from } = lineAt(this.#view.state, line);
    this.#view.dispatch({ effects: EditorView.scrollIntoView(from, { yMargin: 80 }) });
  }

  moveCursorTo(line: number): void {
    this.#view.dispatch({ selection: { anchor: lineAt(this.#view.state, line).to } });
    this.#view.focus();
    this.reveal(line);
  }

  close(): void {
    putAway.set(this.#draft, this.#view.state);
    this.#view.destroy();
  }
}
