import type { Draft, Kind, KubeObject } from "@orrery/model";
import { Namespace, PriorityClass, Service } from "./kinds.ts";

const initial = <T extends KubeObject>(kind: Kind<T>, draft: Draft<T> & Draft<KubeObject>) => ({ kind, draft });

/** What an API server puts into an empty cluster. */
export const initialObjects: readonly { readonly kind: Kind; readonly draft: Draft<KubeObject> }[] = [
  ...["default", "kube-node-lease", "kube-public", "kube-system"].map((name) =>
    initial(Namespace, { metadata: { name } }),
  ),
  initial(PriorityClass, { metadata: { name: "system-cluster-critical" }, value: 2_000_000_000 }),
  initial(PriorityClass, { metadata: { name: "system-node-critical" }, value: 2_000_001_000 }),
  initial(Service, {
    metadata: { name: "kubernetes", namespace: "default", labels: { component: "apiserver", provider: "kubernetes" } },
    spec: { clusterIP: "10.96.0.1", ports: [{ name: "https", port: 443, targetPort: 6443 }] },
  }),
];
