// Anyone can define a kind of any name and shape, so these rules take no field on trust.
import { isList, type KubeObject, valueAt } from "@orrery/model";
import { BINDINGS, Cluster, executionSpace, Work } from "@orrery/propagation";
import {
  counted,
  done,
  failing,
  healthy,
  plain,
  progressing,
  type Rule,
  scheduled,
  type Standing,
} from "./standing.ts";

const at = (value: unknown, path: string): unknown => valueAt(value, path.split("."));

function textAt(value: unknown, path: string): string | undefined {
  const found = at(value, path);
  return typeof found === "string" && found !== "" ? found : undefined;
}

function numberAt(value: unknown, path: string): number | undefined {
  const found = at(value, path);
  return typeof found === "number" ? found : undefined;
}

function listAt(value: unknown, path: string): readonly unknown[] {
  const found = at(value, path);
  return isList(found) ? found : [];
}

function condition(object: KubeObject, type: string) {
  const found = listAt(object, "status.conditions").find((each) => at(each, "type") === type);
  if (found === undefined) return undefined;
  return { type, isTrue: at(found, "status") === "True", reason: textAt(found, "reason") };
}

const TROUBLE = /fail|error|invalid|degraded|stalled/i;
const ENDED = /^(succeeded|completed?|finished)$/i;
const WELL = /^(ready|running|active|available|provisioned|bound|healthy)$/i;

const firstTrue = (object: KubeObject, types: readonly string[]) =>
  types.map((type) => condition(object, type)).find((each) => each?.isTrue);

/** By the conventions that most kinds follow: conditions first, then a phase, then a flag. */
export function byConvention(object: KubeObject): Standing {
  const phase = textAt(object, "status.phase");
  const trouble = firstTrue(object, ["Failed", "Degraded", "Stalled"]);
  if (trouble) return failing(trouble.reason ?? trouble.type);
  if (phase && TROUBLE.test(phase)) return failing(phase);
  const ending = firstTrue(object, ["Complete", "Completed", "Succeeded"])?.type;
  if (ending || (phase && ENDED.test(phase))) return done(ending ?? phase);
  const ready = condition(object, "Ready") ?? condition(object, "Available");
  if (ready?.isTrue) return healthy(phase ?? ready.type);
  if (ready?.reason && TROUBLE.test(ready.reason)) return failing(ready.reason);
  if (ready)
    return progressing(phase && !WELL.test(phase) ? phase : (ready.reason ?? `not ${ready.type.toLowerCase()}`));
  if (phase) return WELL.test(phase) ? healthy(phase) : progressing(phase);
  const flag = ["ready", "initialization.provisioned", "initialization.dataSecretCreated"]
    .map((path) => at(object, `status.${path}`))
    .find((value) => typeof value === "boolean");
  if (flag === undefined) return plain();
  return flag ? healthy("Ready") : progressing("not ready");
}

/** Cluster API's versions name the count of up-to-date Machines differently. */
function ofMachines(object: KubeObject): Standing {
  const wanted = numberAt(object, "spec.replicas");
  if (wanted === undefined) return byConvention(object);
  const count = (field: string) => numberAt(object, `status.${field}`);
  const updated = object.kind === "MachineSet" ? undefined : (count("upToDateReplicas") ?? count("updatedReplicas"));
  return counted({ wanted, existing: count("replicas") ?? 0, ready: count("readyReplicas") ?? 0, updated });
}

/** In an upgrade, the version is what tells an old Machine from its successor. */
function ofMachine(machine: KubeObject): Standing {
  const { health, status } = byConvention(machine);
  return { health, status: [status, textAt(machine, "spec.version")].filter(Boolean).join(", ") };
}

function ofBroadcastJob(job: KubeObject): Standing {
  const phase = textAt(job, "status.phase") ?? "running";
  const status = `${phase}, ${numberAt(job, "status.succeeded") ?? 0}/${numberAt(job, "status.desired") ?? 0}`;
  if (phase === "failed") return failing(status);
  if (phase === "paused") return plain(status);
  return phase === "completed" ? done(status) : progressing(status);
}

function ofMember(cluster: KubeObject): Standing {
  const ready = condition(cluster, "Ready");
  if (!ready) return progressing("joining");
  if (!ready.isTrue) return failing(ready.reason ?? "NotReady");
  return healthy(listAt(cluster, "spec.taints").length > 0 ? "Ready, tainted" : "Ready");
}

const isUnhealthy = (status: unknown): boolean => at(status, "health") === "Unhealthy";

function ofBinding(binding: KubeObject): Standing {
  const placed = condition(binding, "Scheduled");
  if (placed && !placed.isTrue) return failing(placed.reason ?? "not scheduled");
  const reports = listAt(binding, "status.aggregatedStatus");
  // The binding of a dependency is never scheduled: it goes where those that need it go.
  const wanted = placed ? listAt(binding, "spec.clusters").length : reports.length;
  if (!placed && wanted === 0) return progressing("not scheduled");
  const applied = reports.filter((report) => at(report, "applied") === true).length;
  const status = `${applied}/${wanted} applied`;
  if (reports.some((report) => textAt(report, "appliedMessage"))) return failing(status);
  return applied === wanted && !reports.some(isUnhealthy) ? healthy(status) : progressing(status);
}

/** Works of one template have one name, so the status says which member each is for. */
function ofWork(work: KubeObject): Standing {
  const member = work.metadata.namespace?.replace(executionSpace(""), "");
  const applied = condition(work, "Applied");
  if (at(work, "spec.suspendDispatching") === true) return plain(`held back from ${member}`);
  if (!applied) return progressing(`bound for ${member}`);
  if (!applied.isTrue) return failing(`not applied in ${member}`);
  const status = `applied in ${member}`;
  return listAt(work, "status.manifestStatuses").some(isUnhealthy) ? progressing(status) : healthy(status);
}

export const customRules: readonly [string, Rule][] = [
  ["broadcastjobs.apps.kruise.io", ofBroadcastJob],
  [
    "advancedcronjobs.apps.kruise.io",
    (job) => scheduled(at(job, "spec.paused") === true, listAt(job, "status.active").length),
  ],
  [Cluster.resource, ofMember],
  [BINDINGS.namespaced.kind.resource, ofBinding],
  [BINDINGS.cluster.kind.resource, ofBinding],
  [Work.resource, ofWork],
  ["machines.cluster.x-k8s.io", ofMachine],
  ["machinedeployments.cluster.x-k8s.io", ofMachines],
  ["machinesets.cluster.x-k8s.io", ofMachines],
  ["kubeadmcontrolplanes.controlplane.cluster.x-k8s.io", ofMachines],
];
