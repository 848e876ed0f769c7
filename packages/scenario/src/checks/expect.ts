import { formatDuration } from "@orrery/model";
import { CelCondition, celConditionOf } from "../cel/condition.ts";
import { StepFailure } from "../errors.ts";
import type { Source } from "../files/source.ts";
import { type Check, itemsOf, type StepOf } from "../format/step.ts";
import type { Session } from "../session.ts";
import { awaitedCluster } from "./awaited-clusters.ts";
import { AT_LEAST_ONE } from "./count.ts";
import { evidenceFor, fleetEvidence } from "./evidence.ts";
import { Follower } from "./follower.ts";
import { Assertion, type Miss } from "./object-check.ts";
import { Selection } from "./selection.ts";

interface Prepared {
  readonly source: Source;
  readonly within?: number;
  readonly selection?: Selection;
  readonly condition?: CelCondition;
  evaluate(): Promise<Miss | undefined> | Miss | undefined;
}

function prepare(check: Check, source: Source, step: StepOf<"expect">, session: Session): Prepared {
  const { within } = check;
  if ("problem" in check) return { source, within, evaluate: () => session.problems.judge(check, source) };
  if (!("kind" in check)) {
    const condition = new CelCondition(check, source, step, session);
    return { source, within, condition, evaluate: () => condition.listings.afresh(() => condition.judge()) };
  }
  const selection = new Selection(check, source, step, session.driver);
  const assertion = new Assertion(check, selection, source, AT_LEAST_ONE);
  if (session.simulation) session.blindSpots.note(assertion, session.simulation);
  const follower = check.changes && new Follower(assertion, session.world);
  const condition = celConditionOf(check, source, step, session);
  return {
    source,
    within,
    selection,
    condition,
    async evaluate() {
      const objects = follower?.catchUp() ?? (await selection.objects());
      return assertion.judge(objects) ?? condition?.listings.afresh(() => condition.judgeEach(objects));
    },
  };
}

/** A check that names a cluster which is yet to come does not hold until it has. */
function prepareWhenThere(check: Check, source: Source, step: StepOf<"expect">, session: Session): Prepared {
  if (awaitedCluster(check, source, step, session) === undefined) return prepare(check, source, step, session);
  let ready: Prepared | undefined;
  return {
    source,
    within: check.within,
    get selection() {
      return ready?.selection;
    },
    get condition() {
      return ready?.condition;
    },
    evaluate() {
      const awaited = ready ? undefined : awaitedCluster(check, source, step, session);
      if (awaited !== undefined) return { message: `no Cluster has become the cluster "${awaited}"` };
      return (ready ??= prepare(check, source, step, session)).evaluate();
    },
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
  const items = itemsOf(step.value, step.source.at("expect"));
  const canWait = items.some(([check]) => check.within !== undefined);
  const checks = items.map(([check, source]) => (canWait ? prepareWhenThere : prepare)(check, source, step, session));

  async function demand(due: readonly Prepared[], circumstance = ""): Promise<void> {
    const missed = await firstMissed(due);
    if (!missed) return;
    const { check, miss } = missed;
    const values = await check.condition?.listings.fetching(() => miss.values?.());
    const evidence = check.selection
      ? await evidenceFor(miss, check.selection, session.simulation)
      : fleetEvidence(session.simulation, check.condition?.listings.defaultCluster ?? step.cluster);
    throw new StepFailure(check.source, miss.message + circumstance, { ...evidence, values });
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
