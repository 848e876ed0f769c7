import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Icon } from "../pieces/icon.tsx";
import { pause } from "../playback/player.ts";

interface ReadingProps {
  readonly title: string;
  readonly opener: ComponentChildren;
  readonly children: ComponentChildren;
}

/** A button that opens a text whose lines are too long for the side of the page. */
export function Reading({ title, opener, children }: ReadingProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  function open() {
    pause();
    dialog.current?.showModal();
  }
  return (
    <>
      <button class="button reading-opener" aria-haspopup="dialog" title={title} onClick={open}>
        {opener}
      </button>
      <dialog
        ref={dialog}
        class="reading"
        aria-label={title}
        onClick={(event) => event.target === dialog.current && dialog.current?.close()}
      >
        <header>
          <h2>{title}</h2>
          <button class="button" onClick={() => dialog.current?.close()}>
            <Icon name="close" /> Close
          </button>
        </header>
        <pre tabIndex={0}>{children}</pre>
      </dialog>
    </>
  );
}
