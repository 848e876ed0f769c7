// An update replaces the member's object whole. This is what it must carry over, or it would undo the member's own work.
import type { Api } from "@orrery/builtins";
import { isRecord, type KubeObject, type Labels, own, valueAt, without } from "@orrery/model";
import { MANAGED_ANNOTATIONS, MANAGED_LABELS } from "../api/marks.ts";
import type { Manifest } from "../api/work.ts";
import { groupKindOf } from "../references.ts";

type Retention = (wanted: KubeObject, found: KubeObject) => KubeObject;

const RETAIN_REPLICAS = "resourcetemplate.karmada.io/retain-replicas";

function withValue(document: unknown, [step, ...rest]: readonly string[], value: unknown): unknown {
  if (step === undefined) return value;
  const record = isRecord(document) ? document : {};
  return { ...record, [step]: withValue(record[step], rest, value) };
}

/** Keeps these fields, where the member has them. */
const keeping =
  (...fields: string[]): Retention =>
  (wanted, found) =>
    fields.reduce((object, field) => {
      const path = field.split(".");
      const value = valueAt(found, path);
      return value === undefined ? object : (withValue(object, path, value) as KubeObject);
    }, wanted);

/** The member's admission has mounted a token of its own into each container. */
function keepMounts(wanted: KubeObject, found: KubeObject): KubeObject {
  const [{ spec }, { spec: kept }] = [wanted as Api.Pod, found as Api.Pod];
  const mounted = (list: "containers" | "initContainers") =>
    spec[list]?.map((container) => {
      const same = kept[list]?.find(({ name }) => name === container.name);
      return same ? { ...container, volumeMounts: same.volumeMounts } : container;
    });
  const containers = { containers: mounted("containers"), initContainers: mounted("initContainers") };
  return withValue(wanted, ["spec"], { ...spec, ...containers }) as KubeObject;
}

const RETENTIONS: Readonly<Record<string, Retention>> = {
  "Deployment.apps": (wanted, found) =>
    wanted.metadata.labels?.[RETAIN_REPLICAS] === "true" ? keeping("spec.replicas")(wanted, found) : wanted,
  "Job.batch": keeping("spec.selector.matchLabels", "spec.template.metadata.labels"),
  Pod: (wanted, found) =>
    keeping("spec.nodeName", "spec.serviceAccountName", "spec.volumes")(keepMounts(wanted, found), found),
  // Node ports that a manifest leaves open are kept by the member's API server.
  Service: keeping("spec.clusterIP", "spec.clusterIPs", "spec.healthCheckNodePort"),
  ServiceAccount: (wanted, found) => (valueAt(wanted, ["secrets", 0]) ? wanted : keeping("secrets")(wanted, found)),
  Secret: (wanted, found) =>
    valueAt(wanted, ["type"]) === "kubernetes.io/service-account-token" ? keeping("data")(wanted, found) : wanted,
  PersistentVolumeClaim: keeping("spec.volumeName"),
  PersistentVolume: keeping("spec.claimRef"),
};

/** The object lists the keys that the hub sent last time. Any other key is the member's own. */
function withForeign(wanted: Labels | undefined, found: Labels | undefined, sent = ""): Labels | undefined {
  const merged = { ...without(found, ...sent.split(",")), ...wanted };
  return Object.keys(merged).length > 0 ? merged : undefined;
}

/** What the member's object should become. */
export function retained(manifest: Manifest, found: KubeObject): KubeObject {
  const { labels, annotations } = found.metadata;
  const metadata = {
    ...found.metadata,
    labels: withForeign(manifest.metadata.labels, labels, annotations?.[MANAGED_LABELS]),
    annotations: withForeign(manifest.metadata.annotations, annotations, annotations?.[MANAGED_ANNOTATIONS]),
  };
  const wanted = { ...manifest, metadata, status: found.status };
  return own(RETENTIONS, groupKindOf(manifest))?.(wanted, found) ?? wanted;
}
