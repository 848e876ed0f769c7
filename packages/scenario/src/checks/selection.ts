import type { KindDefinition } from "@orrery/apiserver";
import { ApiError, type KubeObject, type LabelSelector, parseLabelSelector, selects } from "@orrery/model";
import type { ClusterClient, Driver } from "../drivers/driver.ts";
import type { Source } from "../files/source.ts";
import type { Step, Target } from "../format/step.ts";
import type { Difference } from "../result.ts";
import { compileSubset, type Subset } from "./subset.ts";

function selectorOf(text: string, source: Source): LabelSelector {
  try {
    return parseLabelSelector(text);
  } catch (error) {
    throw error instanceof ApiError
      ? source.error(`the selector ${JSON.stringify(text)} is malformed: ${error.message}`)
      : error;
  }
}

/** The objects that a target means. */
export class Selection {
  readonly cluster: ClusterClient;
  readonly kind: KindDefinition;
  /** Undefined for all, and for a kind that has none. */
  readonly namespace: string | undefined;
  readonly #clusterAsWritten: string | undefined;
  readonly #labels: LabelSelector;
  readonly #where: Subset | undefined;

  constructor(
    readonly target: Target,
    readonly source: Source,
    step: Pick<Step, "cluster">,
    driver: Driver,
  ) {
    const { kind, namespace = "default", cluster = step.cluster, selector = "", where } = target;
    this.#clusterAsWritten = cluster;
    this.cluster = source.at("cluster").blame(() => driver.cluster(cluster));
    this.kind = source.at("kind").blame(() => this.cluster.catalog.named(kind));
    this.namespace = this.kind.namespaced && namespace !== "*" ? namespace : undefined;
    this.#labels = selectorOf(selector, source.at("selector"));
    this.#where = where && compileSubset(where, this.kind, source.at("where"));
  }

  /** What keeps an object of the kind from being selected. */
  differences(object: KubeObject): Difference[] {
    const { name, namespace, labels } = object.metadata;
    const { target } = this;
    return [
      ...((target.name ?? name) === name ? [] : [{ path: "metadata.name", expected: target.name, actual: name }]),
      ...((this.namespace ?? namespace) === namespace
        ? []
        : [{ path: "metadata.namespace", expected: this.namespace, actual: namespace }]),
      ...(selects(this.#labels, labels)
        ? []
        : [{ path: "metadata.labels", expected: target.selector, actual: labels }]),
      ...(this.#where?.(object) ?? []),
    ];
  }

  includes(object: KubeObject): boolean {
    return this.differences(object).length === 0;
  }

  async objects(): Promise<KubeObject[]> {
    const { kind, namespace, target } = this;
    const found =
      target.name !== undefined && (namespace !== undefined || !kind.namespaced)
        ? [await this.cluster.find(kind, { namespace, name: target.name })]
        : await this.cluster.list(kind, namespace);
    return found.filter((object): object is KubeObject => object !== undefined && this.includes(object));
  }

  /** As a message says it: `Pod with app=web in default`. */
  toString(): string {
    const { name, selector, where } = this.target;
    const parts = [
      this.kind.kind,
      name && JSON.stringify(name),
      selector && `with ${selector}`,
      where && `where ${JSON.stringify(where)}`,
      this.namespace && `in ${this.namespace}`,
      this.#clusterAsWritten && `of cluster ${this.#clusterAsWritten}`,
    ];
    return parts.filter(Boolean).join(" ");
  }
}
