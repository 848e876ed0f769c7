import { compare, type Course } from "./course.ts";
import { elapsed } from "./elapsed.ts";
import { goToEnd, goToStart, isPlaying, move, playOrPause, speed, SPEEDS } from "./player.ts";
import { present } from "./present.ts";
import { CHANGE_TYPES, Shape } from "./shapes.tsx";
import { useLatestChange } from "./use-change.ts";
import { isZoomed, showAll, zoomBy } from "./zoom.ts";

const GLYPHS = {
  start: "M3.5 3v10M12 3L7 8l5 5",
  stepBack: "M8 3L3 8l5 5M13 3L8 8l5 5",
  back: "M10.5 3l-5 5 5 5",
  play: "M4.5 3v10L13 8z",
  pause: "M4 3h2v10H4zM10 3h2v10h-2z",
  forward: "M5.5 3l5 5-5 5",
  stepOn: "M8 3l5 5-5 5M3 3l5 5-5 5",
  end: "M12.5 3v10M4 3l5 5-5 5",
  zoomIn: "M3 8h10M8 3v10",
  zoomOut: "M3 8h10",
  all: "M2 4v8M14 4v8M5 8h6M6.5 6l-2 2 2 2M9.5 6l2 2-2 2",
};

interface ControlProps {
  readonly name: string;
  readonly shortcut: string;
  readonly glyph: keyof typeof GLYPHS;
  readonly onClick: () => void;
  /** Not `disabled`, which would drop the keyboard's focus on reaching an end. */
  readonly isIdle?: boolean;
  readonly text?: string;
}

function Control({ name, shortcut, glyph, onClick, isIdle = false, text }: ControlProps) {
  const isPrimary = glyph === "play" || glyph === "pause";
  return (
    <button
      class={isPrimary ? "button primary" : "button"}
      aria-label={name}
      aria-disabled={isIdle}
      title={`${name} (${shortcut})`}
      onClick={onClick}
    >
      {(glyph === "forward" || glyph === "stepOn") && text}
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d={GLYPHS[glyph]} />
      </svg>
      {glyph !== "forward" && glyph !== "stepOn" && text}
    </button>
  );
}

function Moves({ course }: { course: Course }) {
  const back = { isIdle: compare(present.value, course.start) <= 0 };
  const on = { isIdle: compare(present.value, course.end) >= 0 };
  const hasSteps = course.steps.length > 0;
  const play = isPlaying() ? ({ name: "Pause", glyph: "pause" } as const) : ({ name: "Play", glyph: "play" } as const);
  const by = (...how: Parameters<typeof move>) => ({
    name: `${how[1] === "after" ? "Next" : "Previous"} ${how[0]}`,
    shortcut: `${how[0] === "step" ? "Shift " : ""}${how[1] === "after" ? "→" : "←"}`,
    text: how[0] === "step" ? "Step" : "Change",
    onClick: () => move(...how),
    ...(how[1] === "after" ? on : back),
  });
  return (
    <div class="transport-group" role="group" aria-label="Playback">
      <Control name="Go to the start" shortcut="Home" glyph="start" onClick={goToStart} {...back} />
      {hasSteps && <Control glyph="stepBack" {...by("step", "before")} />}
      <Control glyph="back" {...by("change", "before")} />
      <Control shortcut="Space" text={play.name} onClick={playOrPause} {...play} />
      <Control glyph="forward" {...by("change", "after")} />
      {hasSteps && <Control glyph="stepOn" {...by("step", "after")} />}
      <Control name="Go to the end" shortcut="End" glyph="end" onClick={goToEnd} {...on} />
    </div>
  );
}

function Position({ course, origin }: { course: Course; origin: number }) {
  const { id, marks, lastVersion } = course.recording;
  const { version, mark } = present.value;
  const change = useLatestChange(id, version);
  // Time can pass without a change, and then only a mark tells of it.
  const marked = mark === undefined ? undefined : (marks[mark] ?? marks.at(-1));
  const time = Math.max(change?.time ?? origin, marked?.time ?? origin);
  return (
    <p class="transport-position">
      <span title={`Virtual time: ${new Date(time).toISOString()}`}>
        <b>{new Date(time).toISOString().slice(11, 19)}</b> {elapsed(time - origin)}
      </span>
      <span>
        change <b>{version}</b> of {lastVersion}
      </span>
    </p>
  );
}

export function Transport({ course, origin }: { course: Course; origin: number }) {
  return (
    <div class="transport">
      <Moves course={course} />
      <select
        class="button"
        aria-label="Speed"
        title="Speed"
        value={speed.value}
        onChange={(event) => (speed.value = Number(event.currentTarget.value))}
      >
        {SPEEDS.map((factor) => (
          <option key={factor} value={factor}>
            {factor}×
          </option>
        ))}
      </select>
      <Position course={course} origin={origin} />
      <ul class="transport-legend" aria-label="Legend of the timeline">
        {CHANGE_TYPES.map((type) => (
          <li key={type}>
            <Shape type={type} /> {type}
          </li>
        ))}
        <li title="The controller's cache differed from the truth when it made the change">
          <Shape type="stale" /> stale cache
        </li>
      </ul>
      <div class="transport-group" role="group" aria-label="Zoom">
        <Control name="Zoom out" shortcut="−" glyph="zoomOut" onClick={() => zoomBy(1 / 2)} isIdle={!isZoomed.value} />
        <Control name="Zoom in" shortcut="+" glyph="zoomIn" onClick={() => zoomBy(2)} />
        <Control name="Show the whole timeline" shortcut="0" glyph="all" onClick={showAll} isIdle={!isZoomed.value} />
      </div>
    </div>
  );
}
