import { ApiError, InputError, type JsonRecord, keyAt, type KubeObject } from "@orrery/model";
import type { Change } from "@orrery/store";
import { checkPlugins, type World, type WorldOptions } from "@orrery/world";
import { advance } from "./advance.ts";
import { Selection } from "./checks/selection.ts";
import { requestOf, worldDriver } from "./drivers/world-driver.ts";
import { Faults } from "./faults.ts";
import { ManifestFiles, namespaceOf, textAt } from "./files/manifests.ts";
import { Source } from "./files/source.ts";
import { parseHead } from "./format/scenario.ts";
import { VERBS } from "./format/schema.ts";
import { parseStep, type StepOf } from "./format/step.ts";
import { validated } from "./format/validate.ts";
import { checkExtension } from "./plugins/shape.ts";
import { bodyToApply, patchToApply } from "./writes/client-apply.ts";
import { firstByName, manifestsOf, patchOf, policyOf, subresourceOf, type TargetedStep } from "./writes/writes.ts";

/** What a program hands over stands in no file. Its paths are relative to the working directory. */
const IN_CODE = new Source({ file: "", text: "", firstLine: 1 });

/** Checks what would stand above a scenario's steps. */
export function optionsInCode(head: JsonRecord, extensions: readonly unknown[]): WorldOptions {
  if ("plugins" in head) throw new InputError("a program imports its plugins itself, and gives them as `extensions`");
  for (const extension of extensions) checkExtension(extension, IN_CODE);
  const options = {
    ...parseHead({ ...head, steps: [] }, IN_CODE).world,
    plugins: extensions as WorldOptions["plugins"],
  };
  checkPlugins(options);
  return options;
}

/**
 * Takes a scenario's steps from a program, one at a time. Unlike a Session, which may have to wait for a real cluster,
 * it is synchronous, and it lets a refusal through as the ApiError that it is.
 */
export class DirectSteps {
  readonly #faults = new Faults();
  readonly #files = new ManifestFiles((place, message) => this.world.warnings.add(place, message));
  #taken = 0;

  constructor(readonly world: World) {}

  /** Takes a step, as a scenario would spell it, and lets the world settle. */
  take(written: JsonRecord): void {
    const step = parseStep(written, ++this.#taken, IN_CODE, 0);
    if (step.verb === "apply" || step.verb === "create") this.#writeManifests(step);
    else if (step.verb === "patch" || step.verb === "scale" || step.verb === "delete") this.#writeSelected(step);
    else if (step.verb === "advance") advance(step, this.world);
    else if (step.verb === "fault") this.#faults.begin(step, this.world);
    else if (step.verb === "heal") this.#faults.heal(step, this.world);
    else throw new InputError(`\`${step.verb}\` needs a scenario`);
    this.world.settle();
  }

  objects(target: JsonRecord): KubeObject[] {
    return this.#objectsOf(this.#selection(target));
  }

  /** Throws NotFound. */
  object(target: JsonRecord & { readonly name: string }): KubeObject {
    const selection = this.#selection(target);
    const [object] = this.#objectsOf(selection);
    if (!object) throw ApiError.notFound(selection.kind, target.name);
    return object;
  }

  /** The entries of the log whose object, as it was then, is one that the target means. */
  changes(target: JsonRecord): Change[] {
    const selection = this.#selection(target);
    const { api, name } = this.world.cluster(selection.cluster.name);
    const { resource, see } = api.lens(selection.kind, {});
    return [...this.world.store.log.read({ cluster: name, resource })]
      .flatMap((change) => see(change) ?? [])
      .filter(({ object }) => selection.includes(object));
  }

  throwIfIdle(): void {
    this.#faults.throwIfIdle();
  }

  #selection(target: JsonRecord): Selection {
    const checked = validated(VERBS.remember, { ...target, as: "selected" }, IN_CODE, "a target");
    return new Selection(checked, IN_CODE, {}, worldDriver(this.world));
  }

  #objectsOf(selection: Selection): KubeObject[] {
    const { cluster, kind, namespace } = selection;
    const all = this.world.cluster(cluster.name).api.list(kind, { namespace });
    return all.filter((object) => selection.includes(object));
  }

  #request(verb: string, subject: string, how: { isStrict?: boolean; subresource?: string }) {
    const warn = (message: string) => this.world.warnings.add(subject, message);
    return requestOf({ ...how, reason: `step ${this.#taken}: ${verb}`, warn });
  }

  #writeManifests(step: StepOf<"apply"> | StepOf<"create">): void {
    const { api } = this.world.cluster(step.cluster);
    for (const manifest of manifestsOf(step, this.#files)) {
      const { body } = manifest;
      const kind = api.catalog.ofManifest(manifest.apiVersion, manifest.kind);
      const namespace = namespaceOf(manifest, kind);
      const name = textAt(manifest, "metadata", "name") ?? "";
      if (step.verb === "apply" && !name) throw new InputError("`apply` needs a name; use `create` for a generateName");
      const request = this.#request(step.verb, `${kind.kind} ${name}`, { isStrict: true });
      const live = step.verb === "apply" && api.find(kind, { namespace, name });
      if (live) api.patch(kind, live.metadata, patchToApply(body, live, kind), request);
      else api.create(kind, namespace, step.verb === "apply" ? bodyToApply(body, namespace) : body, request);
    }
  }

  #writeSelected(step: TargetedStep): void {
    const selection = new Selection(step.value, IN_CODE, step, worldDriver(this.world));
    const { kind, cluster } = selection;
    const { api } = this.world.cluster(cluster.name);
    const addresses = firstByName(this.#objectsOf(selection), step.value.limit);
    if (addresses.length === 0) {
      throw new ApiError({
        code: 404,
        reason: "NotFound",
        message: `there is no ${String(selection)} to ${step.verb}`,
      });
    }
    for (const address of addresses) {
      const request = this.#request(step.verb, `${kind.kind} ${keyAt(address)}`, { subresource: subresourceOf(step) });
      if (step.verb !== "delete") api.patch(kind, address, patchOf(step), request);
      else api.delete(kind, address, { propagationPolicy: policyOf(step) }, request);
    }
  }
}
