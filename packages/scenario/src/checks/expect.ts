import { formatDuration } from "@orrery/model";
import { StepFailure } from "../errors.ts";
import type { Source } from "../files/source.ts";
import { itemsOf, type ObjectCheck, type ProblemCheck, type StepOf } from "../format/step.ts";
import type { Session } from "../session.ts";
import { AT_LEAST_ONE } from "./count.ts";
import { evidenceFor } from "./evidence.ts";
import { Follower } from "./follower.ts";
import { Assertion, type Miss } from "./object-check.ts";
import { Selection } from "./selection.ts";

interface Prepared {
  readonly source: Source;
  readonly within?: number;
  readonly selection?: Selection;
  evaluate(): Promise<Miss | undefined> | Miss | undefined;
}

function prepare(
  check: ObjectCheck | ProblemCheck,
  source: Source,
  step: StepOf<"expect">,
  session: Session,
): Prepared {
  const { within } = check;
  if ("problem" in check) return { source, within, evaluate: () => session.problems.judge(check, source) };
  const selection = new Selection(check, source, step, session.driver);
  const assertion = new Assertion(check, selection, source, AT_LEAST_ONE);
  const follower = check.changes && new Follower(assertion, session.world);
  return {
    source,
    within,
    selection,
    evaluate: async () => assertion.judge(follower?.catchUp() ?? (await selection.objects())),
  };
}

async function firstMissed(checks: readonly Prepared[]): Promise<{ check: Prepared; miss: Miss } | undefined> {
  for (const check of checks) {
    const miss = await check.evaluate();
    if (miss) return { check, miss };
  }
  return undefined;
}

export async function expect(step: StepOf<"expect">, session: Session): Promise<void> {
  const { driver } = session;
  const checks = itemsOf(step.value, step.source.at("expect")).map(([check, source]) =>
    prepare(check, source, step, session),
  );

  async function demand(due: readonly Prepared[], circumstance = ""): Promise<void> {
    const missed = await firstMissed(due);
    if (!missed) return;
    const { check, miss } = missed;
    const evidence = check.selection && (await evidenceFor(miss, check.selection, session.simulation));
    throw new StepFailure(check.source, miss.message + circumstance, evidence);
  }

  const started = driver.now();
  const windows = [...new Set(checks.flatMap(({ within }) => within ?? []))].toSorted((a, b) => a - b);
  if (windows.length === 0 && driver.patience === 0) return demand(checks);
  if (windows.length === 0) windows.push(driver.patience);
  for (const window of windows) {
    // A check cannot borrow a longer window from another. By the end of the longest, all must hold at once.
    const due = window === windows.at(-1) ? checks : checks.filter(({ within }) => within === window);
    await driver.waitUntil(started + window, async () => !(await firstMissed(due)));
    await demand(due, ` after waiting ${formatDuration(window)}`);
  }
}
