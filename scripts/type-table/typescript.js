// Prints TypeScript interfaces for the kinds that Orrery's own code looks into, as they are once stored.

const ROOTS = `
  core.v1.Binding core.v1.ConfigMap core.v1.Endpoints core.v1.Event core.v1.Namespace core.v1.Node
  core.v1.PersistentVolume core.v1.PersistentVolumeClaim core.v1.Pod core.v1.PodTemplate core.v1.ReplicationController
  core.v1.Secret core.v1.Service core.v1.ServiceAccount apps.v1.DaemonSet apps.v1.Deployment apps.v1.ReplicaSet
  apps.v1.StatefulSet autoscaling.v1.Scale autoscaling.v2.HorizontalPodAutoscaler batch.v1.CronJob batch.v1.Job
  coordination.v1.Lease networking.v1.Ingress networking.v1.NetworkPolicy policy.v1.PodDisruptionBudget
  rbac.v1.Role rbac.v1.RoleBinding scheduling.v1.PriorityClass storage.v1.StorageClass
  core.v1.LimitRange core.v1.ResourceQuota networking.v1.IngressClass node.v1.RuntimeClass rbac.v1.ClusterRole`
  .trim()
  .split(/\s+/);

/** Optional in Go, but defaulting or validation sees to it that a stored object has them. */
const ALWAYS_SET = {
  Container: ["image", "imagePullPolicy", "terminationMessagePolicy"],
  ContainerPort: ["protocol"],
  DaemonSetSpec: ["selector"],
  DeploymentSpec: ["replicas", "selector", "revisionHistoryLimit", "progressDeadlineSeconds"],
  JobSpec: ["parallelism", "backoffLimit", "selector", "completionMode", "suspend", "podReplacementPolicy"],
  PodSpec: ["containers", "restartPolicy", "dnsPolicy", "schedulerName", "terminationGracePeriodSeconds"],
  ReplicaSetSpec: ["replicas", "selector"],
  ReplicationControllerSpec: ["replicas", "selector", "template"],
  Secret: ["type"],
  ServicePort: ["protocol"],
  ServiceSpec: ["type", "sessionAffinity"],
  StatefulSetSpec: ["replicas", "selector"],
};

const FROM_MODEL = { "meta.v1.ObjectMeta": "TemplateMeta", "meta.v1.LabelSelector": "LabelSelector" };
const SCALARS = { bool: "boolean", int32: "number", int64: "number", intOrString: "number | string" };
const STRINGS = ["string", "bytes", "quantity", "time", "microTime"];

export function printInterfaces({ structs }) {
  const printed = new Map();

  function typeOf(shape) {
    if (shape.startsWith("*")) return typeOf(shape.slice(1));
    if (shape.startsWith("[]")) return `readonly ${typeOf(shape.slice(2))}[]`;
    if (shape.startsWith("{}")) return `Readonly<Record<string, ${typeOf(shape.slice(2))}>>`;
    return STRINGS.includes(shape) ? "string" : (SCALARS[shape] ?? FROM_MODEL[shape] ?? declare(shape));
  }

  function member(owner, [tag, shape]) {
    const [name, ...options] = tag.split(",");
    if (ALWAYS_SET[owner]?.includes(name)) return `${name}: ${typeOf(shape)}`;
    const omitted = options.includes("omitempty");
    if (/^(time|microTime)$/.test(shape) || (!omitted && /^[*[{]/.test(shape))) {
      return `${name}?: ${typeOf(shape)} | null`;
    }
    const isValueStruct = shape in structs || shape === "quantity" || shape === "intOrString";
    return `${name}${omitted && !isValueStruct ? "?" : ""}: ${typeOf(shape)}`;
  }

  function declare(id) {
    const name = id.split(".").at(-1);
    if (printed.has(name)) return name;
    printed.set(name, "");
    const isRoot = ROOTS.includes(id);
    const fields = structs[id].fields.filter(
      ([tag, shape]) => shape !== "meta.v1.TypeMeta" && !(isRoot && tag.startsWith("metadata")),
    );
    const isInlined = ([tag]) => tag.startsWith(",");
    const bases = [...(isRoot ? ["KubeObject"] : []), ...fields.filter(isInlined).map(([, shape]) => declare(shape))];
    const members = fields.filter((field) => !isInlined(field)).map((field) => `  readonly ${member(name, field)};\n`);
    const heritage = bases.length > 0 ? ` extends ${bases.join(", ")}` : "";
    printed.set(name, `export interface ${name}${heritage} {\n${members.join("")}}\n`);
    return name;
  }

  for (const root of ROOTS) declare(root);
  return [
    "// Written by scripts/type-table/generate.js. Do not edit.",
    'import type { KubeObject, LabelSelector, TemplateMeta } from "@orrery/model";\n',
    ...[...printed.keys()].toSorted((a, b) => (a < b ? -1 : 1)).map((name) => printed.get(name)),
  ].join("\n");
}
