import type { KindDefinition } from "@orrery/apiserver";
import { type Address, compareText, keyAt, type KubeObject } from "@orrery/model";
import type { Patch } from "@orrery/schema";
import { evidenceFor } from "../checks/evidence.ts";
import { Selection } from "../checks/selection.ts";
import type { ClusterClient, WriteOptions } from "../drivers/driver.ts";
import { StepFailure } from "../errors.ts";
import { type Manifest, type ManifestFiles, manifestsIn, namespaceOf, textAt } from "../files/manifests.ts";
import { itemsOf, type Step, type StepOf } from "../format/step.ts";
import type { Session } from "../session.ts";
import { bodyToApply, patchToApply } from "./client-apply.ts";
import { sendAll } from "./refusal.ts";

const POLICIES = { background: "Background", foreground: "Foreground", orphan: "Orphan" } as const;

function optionsFor({ number, verb, note }: Step, subject: string, session: Session): WriteOptions {
  return { reason: `step ${number}: ${note ?? verb}`, warn: (message) => session.warnings.add(subject, message) };
}

async function apply(
  manifest: Manifest,
  kind: KindDefinition,
  address: Partial<Address>,
  cluster: ClusterClient,
  options: WriteOptions,
): Promise<void> {
  const { namespace, name } = address;
  if (name === undefined && textAt(manifest, "metadata", "generateName")) {
    throw manifest.source.at("metadata", "generateName").error("`apply` needs a name; use `create` for a generateName");
  }
  const live = name === undefined ? undefined : await cluster.find(kind, { namespace, name });
  if (!live || name === undefined)
    return cluster.create(kind, namespace, bodyToApply(manifest.body, namespace), options);
  await cluster.patch(kind, { namespace, name }, patchToApply(manifest.body, live, kind), options);
}

export const manifestsOf = (step: StepOf<"apply"> | StepOf<"create">, files: ManifestFiles): Manifest[] =>
  itemsOf(step.value, step.source.at(step.verb)).flatMap(([item, source]) =>
    typeof item === "string" ? files.read(item, source) : manifestsIn(item, source),
  );

export function writeManifests(step: StepOf<"apply"> | StepOf<"create">, session: Session): Promise<void> {
  const cluster = session.driver.cluster(step.cluster);
  const manifests = manifestsOf(step, session.files);
  if (manifests.length === 0) throw step.source.error(`there is nothing to ${step.verb}`);
  const writes = manifests.map((manifest) => {
    const { apiVersion, body, source } = manifest;
    const name = textAt(manifest, "metadata", "name");
    const subject = `${manifest.kind} ${name ?? textAt(manifest, "metadata", "generateName") ?? "without a name"}`;
    const options = { ...optionsFor(step, subject, session), isStrict: true };
    function send(): Promise<void> {
      // The kind is looked up only now, because the object before may have defined it.
      const kind = source.at("kind").blame(() => cluster.catalog.ofManifest(apiVersion, manifest.kind));
      const namespace = namespaceOf(manifest, kind);
      return step.verb === "create"
        ? cluster.create(kind, namespace, body, options)
        : apply(manifest, kind, { namespace, name }, cluster, options);
    }
    return { subject, source, send };
  });
  return sendAll(writes, step);
}

export type TargetedStep = StepOf<"patch"> | StepOf<"scale"> | StepOf<"delete">;

export function patchOf(step: StepOf<"patch"> | StepOf<"scale">): Patch {
  if (step.verb === "scale") return { type: "merge", body: { spec: { replicas: step.value.replicas } } };
  const { merge, strategic, json } = step.value;
  return merge
    ? { type: "merge", body: merge }
    : strategic
      ? { type: "strategic", body: strategic }
      : { type: "json", body: json };
}

export const policyOf = ({ value }: StepOf<"delete">): string => POLICIES[value.cascade ?? "background"];

export const subresourceOf = (step: TargetedStep): string | undefined =>
  step.verb === "patch" ? step.value.subresource : step.verb === "scale" ? "scale" : undefined;

export const firstByName = (objects: readonly KubeObject[], limit: number | undefined): Address[] =>
  objects
    .map(({ metadata }) => metadata)
    .toSorted((a, b) => compareText(a.name, b.name))
    .slice(0, limit);

async function addressesOf(selection: Selection, step: TargetedStep, session: Session): Promise<Address[]> {
  const { name, namespace, selector, where, limit } = step.value;
  const { driver } = session;
  if (driver.patience > 0 && !step.fails)
    await driver.waitUntil(driver.now() + driver.patience, async () => (await selection.objects()).length > 0);
  const addresses = firstByName(await selection.objects(), limit);
  if (addresses.length > 0) return addresses;
  // A step may be about the very refusal of a name that does not exist.
  if (step.fails && name !== undefined && namespace !== "*" && !selector && !where)
    return [{ namespace: selection.namespace, name }];
  const miss = { message: `there is no ${String(selection)} to ${step.verb}`, wantsMore: true };
  throw new StepFailure(selection.source, miss.message, await evidenceFor(miss, selection, session.simulation));
}

export async function writeSelected(step: TargetedStep, session: Session): Promise<void> {
  const selection = new Selection(step.value, step.source.at(step.verb), step, session.driver);
  const { cluster, kind } = selection;
  const writes = (await addressesOf(selection, step, session)).map((address) => {
    const subject = `${kind.kind} ${keyAt(address)}`;
    const options = optionsFor(step, subject, session);
    if (step.verb === "delete") {
      return { subject, source: selection.source, send: () => cluster.delete(kind, address, policyOf(step), options) };
    }
    const patch = patchOf(step);
    const subresource = subresourceOf(step);
    return {
      subject,
      source: selection.source.at(patch.type),
      send: () => cluster.patch(kind, address, patch, { ...options, subresource }),
    };
  });
  await sendAll(writes, step);
}
