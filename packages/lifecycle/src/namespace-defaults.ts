import { ConfigMap, Namespace, ServiceAccount } from "@orrery/builtins";
import { isDeleting, keyAt } from "@orrery/model";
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

function* sync(namespace: Namespace, { cache, api }: Context): Reconcile {
  if (isDeleting(namespace)) return;
  const because = "every namespace has one";
  const account = { namespace: namespace.metadata.name, name: ACCOUNT };
  if (!cache.get(ServiceAccount, keyAt(account))) {
    yield* tolerating("AlreadyExists", api.create(ServiceAccount, { metadata: account }, because));
  }
  const rootCa = { namespace: namespace.metadata.name, name: ROOT_CA };
  if (!cache.get(ConfigMap, keyAt(rootCa))) {
    yield* tolerating("AlreadyExists", api.create(ConfigMap, { metadata: rootCa, data: { "ca.crt": "" } }, because));
  }
}

const isDeletionOf = (name: string) => (change: Change) =>
  change.type === "delete" && change.object.metadata.name === name;

/** Gives every namespace its default ServiceAccount and the ConfigMap of the root certificate, and puts them back. */
export const namespaceDefaults: Controller = {
  name: "lifecycle.namespace-defaults",
  run: (context) =>
    merge(
      context.changes(Namespace).pipe(map(keyOf)),
      merge(
        context.changes(ServiceAccount).pipe(filter(isDeletionOf(ACCOUNT))),
        context.changes(ConfigMap).pipe(filter(isDeletionOf(ROOT_CA))),
      ).pipe(map(({ object }) => object.metadata.namespace ?? "")),
    ).pipe(workQueue(context), reconcile(context, Namespace, sync)),
};
