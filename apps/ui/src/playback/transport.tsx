import { Icon, type IconName } from "../pieces/icon.tsx";
import { dateAndTime, duration, figure, timeOfDay } from "../pieces/words.ts";
import { compare, type Course } from "./course.ts";
import {
  type Direction,
  goToEnd,
  goToStart,
  isPlaying,
  move,
  playOrPause,
  speed,
  SPEEDS,
  type Unit,
} from "./player.ts";
import { present } from "./present.ts";
import { CHANGE_TYPES, Shape } from "./shapes.tsx";
import { useLatestChange } from "./use-change.ts";
import { isZoomed, showAll, zoomBy } from "./zoom.ts";

interface ControlProps {
  readonly name: string;
  readonly shortcut: string;
  readonly icon: IconName;
  readonly onClick: () => void;
  /** Not `disabled`, which would drop the keyboard's focus on reaching an end. */
  readonly isIdle?: boolean;
  readonly text?: string;
}

function Control({ name, shortcut, icon, onClick, isIdle = false, text }: ControlProps) {
  const isPrimary = icon === "play" || icon === "pause";
  return (
    <button
      class={isPrimary ? "button primary" : "button"}
      aria-label={name}
      aria-disabled={isIdle}
      title={`${name} (${shortcut})`}
      onClick={onClick}
    >
      {(icon === "right" || icon === "stepOn") && text}
      <Icon name={icon} />
      {icon !== "right" && icon !== "stepOn" && text}
    </button>
  );
}

function Moves({ course }: { course: Course }) {
  const back = { isIdle: compare(present.value, course.start) <= 0 };
  const hasSteps = course.steps.length > 0;
  const isEmpty = !hasSteps && course.start.version === course.end.version;
  const on = { isIdle: isEmpty || compare(present.value, course.end) >= 0 };
  const play = isPlaying() ? ({ name: "Pause", icon: "pause" } as const) : ({ name: "Play", icon: "play" } as const);
  const by = (unit: Unit, direction: Direction) => ({
    name: `${direction === "after" ? "Next" : "Previous"} ${unit}`,
    shortcut: `${unit === "step" ? "Shift " : ""}${direction === "after" ? "→" : "←"}`,
    text: unit === "step" ? "Step" : "Change",
    onClick: () => move(unit, direction),
    ...(direction === "after" ? on : back),
  });
  return (
    <div class="transport-group" role="group" aria-label="Playback">
      <Control name="Go to the start" shortcut="Home" icon="start" onClick={goToStart} {...back} />
      {hasSteps && <Control icon="stepBack" {...by("step", "before")} />}
      <Control icon="left" {...by("change", "before")} />
      <Control shortcut="Space" text={play.name} onClick={playOrPause} {...play} />
      <Control icon="right" {...by("change", "after")} />
      {hasSteps && <Control icon="stepOn" {...by("step", "after")} />}
      <Control name="Go to the end" shortcut="End" icon="end" onClick={goToEnd} {...on} />
    </div>
  );
}

function Position({ course, origin }: { course: Course; origin: number }) {
  const { id, marks, firstVersion, lastVersion } = course.recording;
  const { version, mark } = present.value;
  const change = useLatestChange(id, version);
  // Time can pass without a change, and then only a mark tells of it.
  const marked = mark === undefined ? undefined : (marks[mark] ?? marks.at(-1));
  const time = Math.max(change?.time ?? origin, marked?.time ?? origin);
  return (
    <p class="transport-position">
      <span title={`Virtual time: ${dateAndTime(time)}`}>
        <Icon name="clock" /> <b>{timeOfDay(time)}</b> +{duration(time - origin)}
      </span>
      <span title="Events count as changes, and stepping passes over them">
        change <b>{figure(version - firstVersion)}</b> of {figure(lastVersion - firstVersion)}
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
        <Control name="Zoom out" shortcut="−" icon="minus" onClick={() => zoomBy(1 / 2)} isIdle={!isZoomed.value} />
        <Control name="Zoom in" shortcut="+" icon="plus" onClick={() => zoomBy(2)} />
        <Control name="Show the whole timeline" shortcut="0" icon="fit" onClick={showAll} isIdle={!isZoomed.value} />
      </div>
    </div>
  );
}
