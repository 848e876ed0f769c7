import { describeObject, InputError, MINUTE } from "@orrery/model";
import { readManifests, sifted } from "@orrery/scenario";
import type { WorldOptions } from "@orrery/world";
import { byPlace, findingsOf } from "./findings.ts";
import { Lineage } from "./lineage.ts";
import { Loader } from "./loader.ts";
import { originOf } from "./manifest.ts";
import { askForLastIndexes, askForOrdinals } from "./replicas.ts";
import type { AuditReport } from "./report.ts";
import { startFirstRuns } from "./schedules.ts";
import { testbedFor } from "./testbed.ts";
import { treeOf } from "./tree.ts";

/** Enough for a control plane to come up one Machine at a time, and for its workers to follow. */
const PROVISIONING = 15 * MINUTE;

/** The manifests that got a binding and no Work. */
const unplaced = ({ roots }: Lineage) =>
  roots
    .filter(({ children }) => children.some(({ site, isTaken }) => isTaken && site.id === "propagation.binding"))
    .filter(({ children }) => !children.some(({ site }) => site.id === "propagation.work"))
    .map(({ manifest }) => manifest);

function runManifests(paths: readonly string[], options: Pick<WorldOptions, "naming" | "plugins">) {
  const found = readManifests(paths);
  if (found.length === 0) throw new InputError(`there is no manifest in ${paths.join(", ")}`);
  const { read: manifests, errors: unread } = sifted(found);

  const testbed = testbedFor(manifests, options);
  const { world } = testbed;
  try {
    const lineage = new Lineage(world);
    const loader = new Loader(testbed, lineage);
    const startRuns = (clusters: readonly string[]) => {
      const refused = clusters.flatMap((name) => startFirstRuns(world, world.cluster(name)));
      world.settle();
      return refused;
    };
    loader.load(manifests);
    if (testbed.hasTopology) world.advanceTo(world.now() + PROVISIONING);
    const refused = startRuns(testbed.members);
    loader.runUnpropagated();
    refused.push(...startRuns([testbed.plain]));
    askForOrdinals(lineage.asked, world.registry);
    askForLastIndexes(lineage.asked, world.registry);
    if (lineage.asked.some(({ site }) => site.id.endsWith("cronjob.job")))
      loader.assumptions.add("each schedule fires once, at its first time in 2026 or later, even if it is suspended");

    for (const manifest of unplaced(lineage))
      loader.assumptions.add(`${originOf(manifest).object} fits no member, so the names of its Works are not audited`);

    // Names that a plugin failed to make would be missing from the audit in silence.
    for (const { error } of world.pluginErrors.list()) throw error;
    const errors = [...unread, ...loader.errors].toSorted(byPlace);
    return { lineage, loader, errors, problems: [...world.registry.problems, ...refused] };
  } finally {
    world.close();
  }
}

/** Runs manifests in a world, and tells which names they lead to and what is wrong with these. */
export function audit(
  paths: readonly string[],
  naming: WorldOptions["naming"] = {},
  plugins?: WorldOptions["plugins"],
): AuditReport {
  const { lineage, loader, errors, problems } = runManifests(paths, { naming, plugins });
  return {
    objects: loader.accepted.size,
    assumptions: [...loader.assumptions],
    tree: treeOf(lineage.roots),
    findings: findingsOf(problems, lineage.asked, Object.keys(naming)),
    errors,
  };
}

/** The inputs of every name that a site makes for some manifests. */
export function namesAsked(paths: readonly string[], siteId: string, plugins?: WorldOptions["plugins"]) {
  const { lineage, errors } = runManifests(paths, { plugins });
  const asked = lineage.asked
    .filter(({ site }) => site.id === siteId)
    .map(({ request: { inputs, cluster, source } }) => ({
      inputs,
      cluster,
      namespace: source.metadata.namespace,
      source: describeObject(source),
    }));
  return { asked, errors };
}
