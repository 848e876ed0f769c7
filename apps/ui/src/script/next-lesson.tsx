import type { Recording } from "@orrery/ui-protocol";
import { Icon } from "../pieces/icon.tsx";
import { ask } from "../server.ts";
import { open } from "../state.ts";
import { useAnswer } from "../use-answer.ts";

export function NextLesson({ after }: { readonly after: Recording }) {
  const lessons = useAnswer("start", {})?.lessons;
  if (!lessons) return null;
  const index = lessons.findIndex(({ title }) => title === after.title);
  const next = index < 0 ? undefined : lessons[index + 1];
  if (!next) return <p class="muted">That is the end. Change the text under Scenario to try your own ideas.</p>;
  return (
    <button class="button primary" onClick={() => void ask("openLesson", { lesson: next.id }).then(open)}>
      Next lesson: {next.title} <Icon name="right" />
    </button>
  );
}
