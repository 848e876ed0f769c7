import type { World } from "@orrery/world";
import loadCel from "../cel/expression.lazy.ts";
import type { Source } from "../files/source.ts";
import type { Check, Step } from "../format/step.ts";
import type { Session } from "../session.ts";

/** A Cluster API Cluster becomes the cluster NAMESPACE/NAME in the middle of a scenario, so a check may wait for one. */
export const mayYetCome = (name: string | undefined, world: World | undefined): name is string =>
  name !== undefined && name.includes("/") && world !== undefined && !world.fleet.find(name);

/** The first cluster that a check names, in `cluster` or in `objects(...)`, and that is not there yet. */
export function awaitedCluster(check: Check, source: Source, step: Step, session: Session): string | undefined {
  if ("problem" in check) return undefined;
  const scope = { hasSelf: "kind" in check, memory: session.memory, list: () => [] };
  const queries = check.cel === undefined ? [] : loadCel().expressionOf(check.cel, source.at("cel"), scope).queries;
  const names = [check.cluster ?? step.cluster, ...queries.map(([, cluster]) => cluster)];
  return names.find((name) => mayYetCome(name, session.simulation));
}
