import "./tabs.css";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface TabsProps<Tab extends string> {
  readonly label: string;
  /** Each is its own caption. */
  readonly tabs: readonly Tab[];
  readonly selected: Tab;
  readonly onSelect: (tab: Tab) => void;
  /** What the selected tab shows. It fills a `.panel`, and scrolls. */
  readonly children: ComponentChildren;
}

const DIRECTIONS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

export function Tabs<Tab extends string>({ label, tabs, selected, onSelect, children }: TabsProps<Tab>) {
  const id = useId();
  const idOf = (tab: Tab) => `${id}-${tabs.indexOf(tab)}`;

  function moveByArrow(event: KeyboardEvent) {
    const direction = DIRECTIONS[event.key];
    const next = direction && tabs.at((tabs.indexOf(selected) + direction) % tabs.length);
    if (!next) return;
    // Elsewhere on the page the arrows move through time.
    event.stopPropagation();
    onSelect(next);
    document.getElementById(idOf(next))?.focus();
  }

  return (
    <>
      <div class="tabs" role="tablist" aria-label={label} onKeyDown={moveByArrow}>
        {tabs.map((tab) => (
          <button
            key={tab}
            id={idOf(tab)}
            role="tab"
            aria-selected={tab === selected}
            tabIndex={tab === selected ? 0 : -1}
            // A click leaves the focus where it was, so that the arrows go on moving through time.
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => onSelect(tab)}
          >
            {tab}
          </button>
        ))}
      </div>
      <div class="tab-panel" role="tabpanel" aria-labelledby={idOf(selected)}>
        {children}
      </div>
    </>
  );
}
