import type { ApiServer } from "@orrery/apiserver";
import { Namespace, ServiceAccount } from "@orrery/builtins";
import {
  ApiError,
  equal,
  groupBy,
  InputError,
  isRecord,
  type JsonRecord,
  type Kind,
  type KubeObject,
  without,
} from "@orrery/model";
import { type BadInput, describePlace, type Manifest, namespaceOf, textAt } from "@orrery/scenario";
import type { Lineage } from "./lineage.ts";
import { originOf, typeOf } from "./manifest.ts";
import { FEW, LISTED_ORDINALS, MOST_BY_OVERRIDE, scaledDown, withModestOverrides } from "./replicas.ts";
import { BY_AUDIT, declaresMember, type Testbed } from "./testbed.ts";
import { standInsFor } from "./stand-ins.ts";

const DEFINITION = "CustomResourceDefinition.apiextensions.k8s.io";

/** These come last, in this order, since the API server looks for what they refer to. */
const LATE = ["ClusterClass.cluster.x-k8s.io", "Cluster.cluster.x-k8s.io", "Pod"];

const WORKLOAD = /^ReplicationController$|\.(apps|batch|apps\.kruise\.io)$/;

/** What `kubectl get` prints, and only the cluster that it came from can make sense of. */
const LIVE_METADATA = ["uid", "resourceVersion", "ownerReferences", "managedFields", "deletionTimestamp"];

const isRefusal = (error: unknown): error is Error => error instanceof ApiError || error instanceof InputError;

/** Puts manifests into a world, with whatever they need there. */
export class Loader {
  readonly errors: BadInput[] = [];
  readonly assumptions: Set<string>;
  readonly accepted = new Set<Manifest>();
  readonly #written = new Map<string, Manifest>();

  constructor(
    readonly testbed: Testbed,
    readonly lineage: Lineage,
  ) {
    this.assumptions = new Set(testbed.assumptions);
  }

  /** Enough for each member to get one, and odd, as a control plane must be. */
  get #most(): number {
    return Math.max(FEW, 2 * this.testbed.members.length + 1);
  }

  load(manifests: readonly Manifest[]): void {
    const { world, entry } = this.testbed;
    // Of two manifests of one object the later counts, so it gets there first.
    const byName = groupBy(manifests, (manifest) => `${typeOf(manifest)} ${textAt(manifest, "metadata", "name")}`);
    const pending = [...byName.values()]
      .flatMap((alike) => alike.toReversed())
      .filter((manifest) => !declaresMember(manifest));
    const ofType = (type: string) => pending.filter((manifest) => typeOf(manifest) === type);

    for (const manifest of ofType(DEFINITION))
      if (this.#apply(manifest, entry)) this.#define(this.#bodyOf(manifest), [entry]);
    for (const { definition, description } of standInsFor(manifests, world.cluster(entry).api.catalog))
      if (this.#define(definition)) this.assumptions.add(description);
    for (const manifest of ofType("Namespace")) this.#apply(manifest, entry);
    world.settle();

    const rest = pending.filter((manifest) => ![DEFINITION, "Namespace"].includes(typeOf(manifest)));
    const rank = (manifest: Manifest) => LATE.indexOf(typeOf(manifest));
    for (const manifest of rest.toSorted((a, b) => rank(a) - rank(b))) {
      if (rank(manifest) >= 0 && manifest.kind !== "Pod") world.settle();
      this.#apply(manifest, entry);
    }
    world.settle();
  }

  /** A hub runs nothing, so a workload that reaches no member would go unexamined. */
  runUnpropagated(): void {
    const { world, entry, plain } = this.testbed;
    if (entry === plain) return;
    const inMembers = this.lineage.asked.filter(({ request }) => request.cluster !== entry);
    const running = new Set(inMembers.map(({ manifest }) => manifest));
    for (const manifest of this.accepted) {
      const isIdle = WORKLOAD.test(typeOf(manifest)) && !running.has(manifest);
      if (isIdle && this.#apply(manifest, plain))
        this.assumptions.add(`a workload that runs in no member runs in the cluster ${plain}`);
    }
    world.settle();
  }

  /** Serves a kind in every cluster, and tells whether that worked. If not, its objects are refused by name. */
  #define(definition: JsonRecord, except: readonly string[] = []): boolean {
    const body = { apiVersion: "apiextensions.k8s.io/v1", kind: "CustomResourceDefinition", ...definition };
    try {
      for (const { api } of this.testbed.world.clusters.filter(({ name }) => !except.includes(name)))
        api.create(api.catalog.named(DEFINITION), undefined, body, BY_AUDIT);
      return true;
    } catch (error) {
      if (isRefusal(error)) return false;
      throw error;
    }
  }

  #bodyOf({ body: written, kind }: Manifest): JsonRecord {
    const body = kind.endsWith("OverridePolicy") ? (withModestOverrides(written) as JsonRecord) : written;
    if (!equal(body, written)) this.assumptions.add(`no override sets more than ${MOST_BY_OVERRIDE} replicas`);
    const scaled = scaledDown(body, this.#most);
    if (!equal(scaled, body))
      this.assumptions.add(
        `a few replicas stand for many; of a StatefulSet, the first ${LISTED_ORDINALS} ordinals and the last are named`,
      );
    return isRecord(body.metadata) ? { ...scaled, metadata: without(body.metadata, ...LIVE_METADATA) } : scaled;
  }

  #apply(manifest: Manifest, cluster: string): boolean {
    const { api } = this.testbed.world.cluster(cluster);
    try {
      const kind = api.catalog.ofManifest(manifest.apiVersion, manifest.kind);
      const namespace = namespaceOf(manifest, kind);
      const name = textAt(manifest, "metadata", "name");
      const key = JSON.stringify([cluster, kind.resource, namespace, name]);
      const later = name === undefined ? undefined : this.#written.get(key);
      if (later) {
        this.assumptions.add(
          `${originOf(later).object} of ${describePlace(later.source)} replaces that of ${describePlace(manifest.source)}`,
        );
        return false;
      }
      this.#provideFor(manifest, namespace, api);
      const body = this.#bodyOf(manifest);
      const object =
        name !== undefined && api.find(kind, { namespace, name })
          ? api.patch(kind, { namespace, name }, { type: "merge", body }, BY_AUDIT)
          : api.create(kind, namespace, body, BY_AUDIT);
      this.#written.set(key, manifest);
      this.accepted.add(manifest);
      this.lineage.plant(object, manifest);
      return true;
    } catch (error) {
      if (!isRefusal(error)) throw error;
      const { file, line } = manifest.source;
      this.errors.push({ file, line, message: error.message });
      return false;
    }
  }

  #provideFor(manifest: Manifest, namespace: string | undefined, api: ApiServer): void {
    const provide = (kind: Kind, name: string | undefined, home?: string): KubeObject | undefined => {
      if (name === undefined || api.find(kind, { namespace: home, name })) return undefined;
      const made = api.create(kind, home, { metadata: { name } }, BY_AUDIT);
      this.assumptions.add(`the ${kind.kind} ${name} exists`);
      return made;
    };
    if (namespace === undefined) return;
    const made = provide(Namespace, namespace);
    if (made) this.lineage.blame(made, manifest);
    if (typeOf(manifest) !== "Pod") return;
    provide(ServiceAccount, textAt(manifest, "spec", "serviceAccountName") ?? "default", namespace);
    provide(api.catalog.named("priorityclasses"), textAt(manifest, "spec", "priorityClassName"));
  }
}
