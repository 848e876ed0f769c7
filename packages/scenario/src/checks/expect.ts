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
  readonly selection?: Selection;
  evaluate(): Promise<Miss | undefined> | Miss | undefined;
}

function prepare(
  check: ObjectCheck | ProblemCheck,
  source: Source,
  step: StepOf<"expect">,
  session: Session,
): Prepared {
  if ("problem" in check) return { source, evaluate: () => session.problems.judge(check, source) };
  const selection = new Selection(check, source, step, session.driver);
  const assertion = new Assertion(check, selection, source, AT_LEAST_ONE);
  const follower = check.changes && new Follower(assertion, session.world);
  return {
    source,
    selection,
    evaluate: async () => assertion.judge(follower?.catchUp() ?? (await selection.objects())),
  };
}

export async function expect(step: StepOf<"expect">, session: Session): Promise<void> {
  const written = itemsOf(step.value, step.source.at("expect"));
  const checks = written.map(([check, source]) => prepare(check, source, step, session));
  const windows = written.flatMap(([{ within }]) => within ?? []);
  const within = windows.length > 0 ? Math.max(...windows) : undefined;

  let missed: { check: Prepared; miss: Miss } | undefined;
  await session.driver.waitFor(within, async () => {
    missed = undefined;
    for (const check of checks) {
      const miss = await check.evaluate();
      missed ??= miss && { check, miss };
    }
    return missed === undefined;
  });
  if (!missed) return;
  const { check, miss } = missed;
  const waited = within === undefined ? "" : ` after waiting ${formatDuration(within)}`;
  throw new StepFailure(
    check.source,
    miss.message + waited,
    check.selection && evidenceFor(miss, check.selection, session.world),
  );
}
