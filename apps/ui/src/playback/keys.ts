import { useEffect } from "preact/hooks";
import { goToEnd, goToStart, isMoving, move, playOrPause } from "./player.ts";
import { showAll, zoomBy } from "./zoom.ts";

/** For the help. */
export const KEYS: readonly { readonly keys: readonly string[]; readonly does: string }[] = [
  { keys: ["Space"], does: "Play or pause" },
  { keys: ["←", "→"], does: "Previous or next change" },
  { keys: ["Shift ←", "Shift →"], does: "Previous or next step" },
  { keys: ["Home", "End"], does: "Go to the start or the end" },
  { keys: ["+", "−", "0"], does: "Zoom the timeline in or out, or show all of it" },
];

const ACTIONS: Readonly<Record<string, (event: KeyboardEvent) => void>> = {
  " ": playOrPause,
  ArrowLeft: ({ shiftKey }) => move(shiftKey ? "step" : "change", "before"),
  ArrowRight: ({ shiftKey }) => move(shiftKey ? "step" : "change", "after"),
  Home: goToStart,
  End: goToEnd,
  "+": () => zoomBy(2),
  "=": () => zoomBy(2),
  "-": () => zoomBy(1 / 2),
  "0": showAll,
};

export const TAKES_EVERY_KEY = "input, textarea, select, [contenteditable]";
const TAKES_SPACE = "button, summary";

/** A control that was clicked keeps the focus, but should take keys only from those who came to it by keyboard. */
let cameByPointer = false;

function onKey(event: KeyboardEvent): void {
  if (event.key === "Tab") cameByPointer = false;
  const action = ACTIONS[event.key];
  if (!action || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
  const target = event.target instanceof Element ? event.target : document.body;
  const isLeftOver = cameByPointer && target.closest(".transport, .timeline") !== null;
  if ((target.closest(TAKES_EVERY_KEY) && !isLeftOver) || document.querySelector("dialog[open]")) return;
  if (event.key === " " && target.closest(TAKES_SPACE) && !cameByPointer) return;
  event.preventDefault();
  // A key that is held must not queue moves that go on after it is let go.
  if (!event.repeat || (event.key !== " " && !isMoving())) action(event);
}

export function useKeys(): void {
  useEffect(() => {
    const mounted = new AbortController();
    const { signal } = mounted;
    addEventListener("keydown", onKey, { signal });
    addEventListener("pointerdown", () => (cameByPointer = true), { signal });
    return () => mounted.abort();
  }, []);
}
