import type { Recording, Verdict } from "@orrery/ui-protocol";
import type { Summary } from "../views/summary.ts";

/** What a log cannot tell of its recording. The title is for one that has none. */
export type Facts = Pick<
  Recording,
  "kind" | "title" | "file" | "warnings" | "verdict" | "story" | "outline" | "source"
>;

function verdictOf({ kind, verdict }: Facts, { marks }: Summary): Verdict | undefined {
  const failure = marks.find(({ type }) => type === "failure");
  if (!failure || verdict?.status === "passed" || kind === "live") return verdict;
  return { ...(verdict ?? { status: "failed", message: failure.text }), version: failure.after };
}

export const recordingOf = (id: string, facts: Facts, summary: Summary): Recording => ({
  ...summary,
  ...facts,
  id,
  title: summary.title ?? facts.title,
  verdict: verdictOf(facts, summary),
});
