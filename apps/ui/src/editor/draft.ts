import type { Recording, Rerun, Verdict } from "@orrery/ui-protocol";
import { batch, computed, signal, type Signal } from "@preact/signals";
import { ask } from "../server.ts";
import { open, recording, trouble } from "../state.ts";

/** The editor ends every line with a line feed, whatever the file did. */
export const asEdited = (text: string) => text.replaceAll(/\r\n?/g, "\n");

const signature = ({ text, seed, naming }: Rerun) =>
  JSON.stringify([asEdited(text), seed, Object.entries(naming).toSorted(([a], [b]) => (a < b ? -1 : 1))]);

/** A scenario as the user is changing it. It outlives the editor on the screen, and the runs that are made of it. */
export class Draft {
  readonly original: Rerun;
  readonly wanted: Signal<Rerun>;
  readonly running = signal<AbortController | undefined>(undefined);
  /** The last run, if it gave nothing to put on the stage. */
  readonly rejected = signal<{ readonly text: string; readonly verdict: Verdict } | undefined>(undefined);
  /** The text as it was last downloaded or copied. */
  savedText: string;

  constructor({ text, seed, naming }: Rerun) {
    this.original = { text: asEdited(text), seed, naming };
    this.wanted = signal(this.original);
    this.savedText = this.original.text;
  }

  differsFrom(other: Rerun): boolean {
    return signature(this.wanted.value) !== signature(other);
  }

  change(part: Partial<Rerun>): void {
    this.wanted.value = { ...this.wanted.peek(), ...part };
  }

  revert(): Promise<void> {
    this.wanted.value = this.original;
    return this.run();
  }

  stop(): void {
    this.running.peek()?.abort();
    this.running.value = undefined;
  }

  async run(): Promise<void> {
    const from = recording.peek();
    if (!from) return;
    this.stop();
    const running = (this.running.value = new AbortController());
    const wanted = this.wanted.peek();
    try {
      const made = await ask("rerun", { recording: from.id, ...wanted }, running.signal);
      if (recording.peek()?.id === from.id) this.#take(made, wanted.text);
    } catch (error) {
      if (!running.signal.aborted) trouble.value = (error as Error).message;
    } finally {
      if (this.running.peek() === running) this.running.value = undefined;
    }
  }

  #take(made: Recording, text: string): void {
    const { verdict } = made;
    if (verdict?.status === "error" || verdict?.status === "stopped") {
      this.rejected.value = { text, verdict };
      return;
    }
    byRecording.set(made.id, this);
    batch(() => {
      this.rejected.value = undefined;
      open(made);
    });
  }
}

const byRecording = new Map<string, Draft>();
/** So that a lesson that is opened again still has its edits. */
const byOriginal = new Map<string, Draft>();

/** That of the open recording, if it has a scenario. */
export const draft = computed(() => {
  const shown = recording.value;
  if (!shown?.source) return undefined;
  const key = `${shown.file}\n${signature(shown.source)}`;
  const known = byRecording.get(shown.id) ?? byOriginal.get(key);
  if (known) return known;
  const fresh = new Draft(shown.source);
  byOriginal.set(key, fresh);
  return fresh;
});

export function hasUnsavedEdits(): boolean {
  return [...byOriginal.values()].some(
    ({ wanted, original, savedText }) => ![original.text, savedText].includes(wanted.peek().text),
  );
}
