import { Secret } from "@orrery/builtins";
import { byController, controllerReference, keyAt, type KubeObject, type Labels } from "@orrery/model";
import { type Context, type Reconcile, tolerating } from "@orrery/runtime";
import { type Cluster, LABELS } from "../api/index.ts";
import { drawName, type DrawnName, sites } from "../sites.ts";

const base64 = (text: string): string => Buffer.from(text).toString("base64");

/** A Secret of that name which someone has brought along, such as their own certificate authority, is left as it is. */
export function* createSecret(
  { api, cache }: Context,
  { cluster, owner, naming, data }: { cluster: Cluster; owner: KubeObject; naming: DrawnName; data: Labels },
  because: string,
): Reconcile {
  const { namespace, name } = cluster.metadata;
  if (cache.get(Secret, keyAt({ namespace, name: naming.name }))) return;
  const draft = {
    metadata: { namespace, labels: { [LABELS.clusterName]: name }, ownerReferences: [controllerReference(owner)] },
    type: "cluster.x-k8s.io/secret",
    data: Object.fromEntries(Object.entries(data).map(([key, text]) => [key, base64(text)])),
  };
  yield* tolerating("AlreadyExists", api.create(Secret, draft, because, naming));
}

const kubeconfigOf = ({ metadata: { name }, spec: { controlPlaneEndpoint: endpoint } }: Cluster): string => `\
apiVersion: v1
clusters:
- cluster:
    server: https://${endpoint?.host}:${endpoint?.port}
  name: ${name}
contexts:
- context:
    cluster: ${name}
    user: ${name}-admin
  name: ${name}-admin@${name}
current-context: ${name}-admin@${name}
kind: Config
users:
- name: ${name}-admin
  user: {}
`;

const PURPOSES = ["ca", "etcd", "proxy", "sa", "kubeconfig"];
const KEY_PAIR = { "tls.crt": "a simulated certificate\n", "tls.key": "a simulated key\n" };

/** The kubeconfig and the four key pairs of a cluster. */
export function* createClusterSecrets(context: Context, cluster: Cluster, owner: KubeObject): Reconcile {
  if (context.cache.lookup(Secret, byController, owner.metadata.uid).length >= PURPOSES.length) return;
  for (const purpose of PURPOSES) {
    const naming = drawName(context, sites.clusterSecret, owner, { cluster: cluster.metadata.name, purpose });
    const data = purpose === "kubeconfig" ? { value: kubeconfigOf(cluster) } : KEY_PAIR;
    yield* createSecret(context, { cluster, owner, naming, data }, `the control plane needs its ${purpose}`);
  }
}
