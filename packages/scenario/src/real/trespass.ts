import type { Catalog, KindDefinition } from "@orrery/apiserver";
import { Namespace, Node } from "@orrery/builtins";
import { Selection } from "../checks/selection.ts";
import { ManifestFiles, textAt } from "../files/manifests.ts";
import type { Scenario } from "../format/scenario.ts";
import type { Step } from "../format/step.ts";
import { worldOf } from "../scenario-world.ts";
import { manifestsOf, type TargetedStep } from "../writes/writes.ts";
import { isNamespace } from "./belongings.ts";
import { attempt } from "./discovery.ts";
import type { RealDriver } from "./real-driver.ts";
import type { Sandbox } from "./sandbox.ts";

const NODES = "it writes Nodes, and only the simulator has a machine for each";

async function ifTaken(kind: KindDefinition, name: string | undefined, cluster: Sandbox): Promise<string | undefined> {
  if (name === undefined || (isNamespace(kind) && name === "default")) return undefined;
  return (await cluster.find(kind, { name })) && notOurs(kind, name);
}

const notOurs = ({ kind }: KindDefinition, name: string): string =>
  `the cluster has a ${kind} ${name} already, and a scenario writes only to what it made`;

const ifNamespaceTaken = (name: string | undefined, cluster: Sandbox) =>
  ifTaken(cluster.catalog.definition(Namespace), name, cluster);

async function trespassOfTarget(step: TargetedStep, driver: RealDriver): Promise<string | undefined> {
  const source = step.source.at(step.verb);
  const cluster = source.at("cluster").blame(() => driver.cluster(step.value.cluster ?? step.cluster));
  const kind = attempt(() => cluster.catalog.named(step.value.kind));
  if (!kind) return undefined;
  if (kind.resource === Node.resource) return NODES;
  const selection = new Selection(step.value, source, step, driver);
  if (kind.namespaced) return ifNamespaceTaken(selection.namespace, cluster);
  if (isNamespace(kind) && step.verb === "delete" && step.value.name === "default")
    return "it deletes `default`, and the namespace that stands in for that is not protected as it is";
  const [foreign] = await selection.objects();
  return foreign && notOurs(kind, foreign.metadata.name);
}

async function trespassOf(
  step: Step,
  driver: RealDriver,
  files: ManifestFiles,
  shipped: Catalog,
): Promise<string | undefined> {
  const cluster = step.source.at("cluster").blame(() => driver.cluster(step.cluster));
  if (step.verb === "patch" || step.verb === "scale" || step.verb === "delete") return trespassOfTarget(step, driver);
  for (const manifest of step.verb === "apply" || step.verb === "create" ? manifestsOf(step, files) : []) {
    const kind = attempt(() => cluster.catalog.ofManifest(manifest.apiVersion, manifest.kind));
    if (!kind && attempt(() => shipped.ofManifest(manifest.apiVersion, manifest.kind))?.custom)
      return `the cluster does not serve ${manifest.kind}, which the simulator has built in`;
    if (kind?.resource === Node.resource) return NODES;
    const found = await (kind && !kind.namespaced
      ? ifTaken(kind, textAt(manifest, "metadata", "name"), cluster)
      : ifNamespaceTaken(textAt(manifest, "metadata", "namespace"), cluster));
    if (found) return found;
  }
  return undefined;
}

/**
 * The first step that would write to what the scenario has not made, or where the cluster lacks an add-on. This only
 * reads, and comes before any write, so whatever it finds is someone else's. The sandbox refuses what appears later.
 */
export async function firstTrespass(scenario: Scenario, driver: RealDriver): Promise<string | undefined> {
  const files = new ManifestFiles(() => {});
  const shipped = worldOf(scenario, {}).cluster().api.catalog;
  for (const step of scenario.steps()) {
    const found = await trespassOf(step, driver, files, shipped);
    if (found) return `step ${step.number}: ${found}`;
  }
  return undefined;
}
