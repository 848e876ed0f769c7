import "./icon.css";

/** Outlines on a grid of 16, so that no font is needed. */
const PATHS = {
  start: "M3.5 3v10M12.5 3.5v9L6 8z",
  end: "M12.5 3v10M3.5 3.5v9L10 8z",
  stepBack: "M7.5 4l-4 4 4 4M12.5 4l-4 4 4 4",
  stepOn: "M8.5 4l4 4-4 4M3.5 4l4 4-4 4",
  left: "M10 3.5L5.5 8l4.5 4.5",
  right: "M6 3.5L10.5 8 6 12.5",
  down: "M3.5 6L8 10.5 12.5 6",
  play: "M4.5 2.8v10.4L13 8z",
  pause: "M5.5 3v10M10.5 3v10",
  check: "M3 8.5l3.3 3.3L13 4.5",
  close: "M4 4l8 8M12 4l-8 8",
  plus: "M8 3v10M3 8h10",
  minus: "M3 8h10",
  fit: "M1.5 4v8M14.5 4v8M4.5 8h7M6.5 6l-2 2 2 2M9.5 6l2 2-2 2",
  warning: "M8 2l6.5 11.5h-13zM8 6.5v3M8 11.5v.1",
  help: "M8 1.5a6.5 6.5 0 100 13 6.5 6.5 0 000-13M6.2 6.3a1.8 1.8 0 112.7 1.6c-.6.3-.9.7-.9 1.3M8 11.5v.1",
  clock: "M8 1.5a6.5 6.5 0 100 13 6.5 6.5 0 000-13M8 4.5V8l2.5 1.5",
  code: "M5 4.5L1.5 8 5 11.5M11 4.5L14.5 8 11 11.5M9 3L7 13",
  bolt: "M9 1.5L3.5 9H8l-1 5.5L12.5 7H8z",
  tag: "M2 2h5.5L14 8.5 8.5 14 2 7.5zM5 5v.1",
  sun: "M8 5a3 3 0 100 6 3 3 0 000-6M8 1v1.5M8 13.5V15M1 8h1.5M13.5 8H15M3 3l1 1M12 12l1 1M3 13l1-1M12 4l1-1",
  moon: "M13.5 9.5A6 6 0 016.5 2.5a5.8 5.8 0 107 7z",
  textSize: "M6 13L10.2 3l4.3 10M7.5 9.8H13M1 13l2.2-5 1.3 3M1.8 11.5h2",
  leftPanel: "M2 3h12v10H2zM6 3v10",
  bottomPanel: "M2 3h12v10H2zM2 9.5h12",
  rightPanel: "M2 3h12v10H2zM10 3v10",
  cluster: "M8 1.5l5.6 3.2v6.6L8 14.5l-5.6-3.2V4.7z",
} as const;

export type IconName = keyof typeof PATHS;

/** Decoration only: what holds it needs a name of its own. */
export function Icon({ name }: { readonly name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
