import { isList, isRecord } from "@orrery/model";

const DEFAULT = "default";
const NAMES_A_NAMESPACE = ["namespace", "kubernetes.io/metadata.name"];
/** Maps whose keys are the user's own, and mean nothing to Kubernetes. */
const FREE_FORM = ["labels", "annotations", "matchLabels", "selector", "nodeSelector", "data", "stringData"];

/** Lets a namespace with a random name pass for `default`. */
export class Alias {
  constructor(readonly fresh: string) {}

  /** The cluster's name for a namespace of the scenario. */
  real<Name extends string | undefined>(namespace: Name): Name | string {
    return namespace === DEFAULT ? this.fresh : namespace;
  }

  /** In what is sent, `default` may as well be a ServiceAccount, so only fields that name a namespace are changed. */
  outward(value: unknown, parent = ""): unknown {
    if (isList(value)) return value.map((item) => this.outward(item));
    if (!isRecord(value)) return value;
    const keys = NAMES_A_NAMESPACE.slice(FREE_FORM.includes(parent) ? 1 : 0);
    if (typeof value.op === "string" && String(value.path).endsWith("/namespace")) keys.push("value");
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [
        key,
        item === DEFAULT && keys.includes(key) ? this.fresh : this.outward(item, key),
      ]),
    );
  }

  /** In what comes back, the random name can mean nothing else, even in the middle of a message. */
  inward<T>(value: T): T {
    return JSON.parse(JSON.stringify(value).replaceAll(this.fresh, DEFAULT)) as T;
  }
}
