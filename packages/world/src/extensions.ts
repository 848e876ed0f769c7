import type { Admission } from "@orrery/apiserver";
import { builtinAdmission, builtinKinds, initialObjects } from "@orrery/builtins";
import { customResources } from "@orrery/crd";
import { cron } from "@orrery/cron";
import { Heartbeats, lifecycle } from "@orrery/lifecycle";
import type { NameSite } from "@orrery/naming";
import { propagation } from "@orrery/propagation";
import type { Extension } from "@orrery/runtime";
import { topology } from "@orrery/topology";
import { workloads } from "@orrery/workloads";
import type { WorldOptions } from "./options.ts";
import { type Complaints, guarded } from "./plugins/guard.ts";

/** Kinds that have an effect on a real cluster, and what is missing of it here. */
const STORED_ONLY = new Map([
  ["horizontalpodautoscalers.autoscaling", "it scales nothing"],
  ["certificatesigningrequests.certificates.k8s.io", "its request is not read, and no certificate is issued"],
  ["persistentvolumeclaims", "it is never bound, and the scheduler places its pods as if it were"],
  ["resourcequotas", "it limits nothing"],
  ["limitranges", "it neither limits nor defaults"],
  ["mutatingwebhookconfigurations.admissionregistration.k8s.io", "its webhooks are not called"],
  ["validatingwebhookconfigurations.admissionregistration.k8s.io", "its webhooks are not called"],
  ["validatingadmissionpolicies.admissionregistration.k8s.io", "it is not enforced"],
  ["apiservices.apiregistration.k8s.io", "nothing is served for it"],
]);

const warnOfStoredOnly: Admission = {
  operations: ["create"],
  validate(request) {
    const { kind, object } = request;
    const missing = STORED_ONLY.get(kind.resource);
    if (missing) request.notSimulated(`${kind.kind} is stored but not simulated: ${missing}`);
    if (kind.resource === "namespaces" && object.metadata.labels?.["pod-security.kubernetes.io/enforce"]) {
      request.notSimulated("Pod Security admission is not simulated: the namespace admits every pod");
    }
  },
};

const kubernetes: Extension = {
  name: "kubernetes",
  kinds: builtinKinds,
  admission: [...builtinAdmission, warnOfStoredOnly],
  initialObjects: () => initialObjects,
};

export const shippedExtensions = (
  pods: WorldOptions["pods"] = [],
  heartbeats = new Heartbeats(),
): readonly Extension[] => [
  kubernetes,
  customResources,
  lifecycle(pods, heartbeats),
  workloads,
  cron,
  propagation,
  topology,
];

/** Whether a plugin has a controller of this name, which then stands in for the shipped one. */
export const isReplaced = (name: string, { plugins = [] }: WorldOptions): boolean =>
  plugins.some(({ controllers }) => controllers?.some((controller) => controller.name === name));

export function extensionsOf(
  options: WorldOptions,
  complaints: Complaints,
  heartbeats: Heartbeats,
): readonly Extension[] {
  const { pods, extensions = [], plugins = [] } = options;
  const all = [...shippedExtensions(pods, heartbeats), ...extensions];
  if (plugins.length === 0) return all;
  const kept = all.map((each) => ({
    ...each,
    controllers: each.controllers?.filter(({ name }) => !isReplaced(name, options)),
  }));
  return [...kept, ...plugins.map((plugin) => guarded(plugin, complaints))];
}

/** Each site with the schemes that any extension has for it. */
export function sitesOf(extensions: readonly Extension[]): NameSite[] {
  const further = extensions.flatMap(({ schemes = [] }) => schemes);
  return extensions
    .flatMap(({ sites = [] }) => sites)
    .map((site) => {
      const added = further.filter((scheme) => scheme.site === site.id);
      return added.length === 0 ? site : { ...site, schemes: [...site.schemes, ...added] };
    });
}
