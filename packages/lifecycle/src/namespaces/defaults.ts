import { ConfigMap, Namespace, ServiceAccount } from "@orrery/builtins";
import { equal, isDeleting, keyAt } from "@orrery/model";
import {
  type Change,
  type Context,
  type Controller,
  keyOf,
  reconcile,
  type Reconcile,
  tolerating,
  workQueue,
} from "@orrery/runtime";
import { filter, map, merge } from "rxjs";

const ACCOUNT = "default";
const ROOT_CA = "kube-root-ca.crt";
const ROOT_CA_DATA = { "ca.crt": "" };

function* sync(namespace: Namespace, { cache, api }: Context): Reconcile {
  if (isDeleting(namespace)) return;
  const because = "every namespace has one";
  const account = { namespace: namespace.metadata.name, name: ACCOUNT };
  if (!cache.get(ServiceAccount, keyAt(account))) {
    yield* tolerating("AlreadyExists", api.create(ServiceAccount, { metadata: account }, because));
  }
  const rootCa = { namespace: namespace.metadata.name, name: ROOT_CA };
  const published = cache.get(ConfigMap, keyAt(rootCa));
  if (!published) {
    yield* tolerating("AlreadyExists", api.create(ConfigMap, { metadata: rootCa, data: ROOT_CA_DATA }, because));
  } else if (!equal(published.data, ROOT_CA_DATA)) {
    yield* api.update(ConfigMap, { ...published, data: ROOT_CA_DATA }, "it must hold the root certificate alone");
  }
}

const altersObjectNamed = (name: string) => (change: Change) =>
  change.type !== "create" && change.object.metadata.name === name;

/** Gives every namespace its default ServiceAccount and the ConfigMap of the root certificate, and puts them back. */
export const namespaceDefaults: Controller = {
  name: "lifecycle.namespace-defaults",
  run: (context) =>
    merge(
      context.changes(Namespace).pipe(map(keyOf)),
      merge(
        context.changes(ServiceAccount).pipe(filter(altersObjectNamed(ACCOUNT))),
        context.changes(ConfigMap).pipe(filter(altersObjectNamed(ROOT_CA))),
      ).pipe(map(({ object }) => object.metadata.namespace ?? "")),
    ).pipe(workQueue(context), reconcile(context, Namespace, sync)),
};
