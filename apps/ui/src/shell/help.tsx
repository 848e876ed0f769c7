import "./help.css";
import { useEffect, useRef } from "preact/hooks";
import { Icon } from "../pieces/icon.tsx";
import { KEYS, TAKES_EVERY_KEY } from "../playback/keys.ts";

const PARTS = {
  Left: "The steps of the scenario, with their notes. Under Scenario you can edit it and run it again.",
  Centre: "The clusters just after one change. Each object hangs from its owner. Click one to inspect it.",
  Right: "Who made the change and why, what led to it, and what the controller believed at the time.",
  Below: "Every change, in a lane for each writer. Click or drag to move through them.",
};

export function Help() {
  const dialog = useRef<HTMLDialogElement>(null);
  const show = () => dialog.current?.showModal();

  useEffect(() => {
    function showByKey(event: KeyboardEvent) {
      const [target] = event.composedPath();
      const isTyped = target instanceof Element && target.closest(TAKES_EVERY_KEY);
      if (event.key === "?" && !isTyped) show();
    }
    addEventListener("keydown", showByKey);
    return () => removeEventListener("keydown", showByKey);
  }, []);

  return (
    <>
      <button class="tool" title="Help" aria-label="Help" onClick={show}>
        <Icon name="help" />
      </button>
      <dialog class="help" ref={dialog} aria-label="Help" closedby="any">
        <form method="dialog">
          <h2>How to read this page</h2>
          <button class="tool" aria-label="Close">
            <Icon name="close" />
          </button>
        </form>
        <p>Orrery records every write to a simulated Kubernetes, so you can go through them one by one, both ways.</p>
        <dl>
          {Object.entries(PARTS).map(([part, shows]) => (
            <div key={part}>
              <dt>{part}</dt>
              <dd>{shows}</dd>
            </div>
          ))}
        </dl>
        <h2>Keys</h2>
        <dl>
          {[...KEYS, { keys: ["?"], does: "Show this help" }].map(({ keys, does }) => (
            <div key={does}>
              <dt>
                {keys.map((key) => (
                  <kbd key={key}>{key}</kbd>
                ))}
              </dt>
              <dd>{does}</dd>
            </div>
          ))}
        </dl>
      </dialog>
    </>
  );
}
