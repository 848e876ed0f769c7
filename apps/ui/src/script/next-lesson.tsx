import { Icon } from "../pieces/icon.tsx";
import { nextLesson, placeOf } from "../shell/place.ts";

export function NextLesson() {
  const next = nextLesson.value;
  if (!next) return <p class="muted">That is the end. Change the text under Scenario to try your own ideas.</p>;
  return (
    <a class="button primary" href={placeOf(next.id)}>
      Next lesson: {next.title} <Icon name="right" />
    </a>
  );
}
