// Only the names of the kinds. Their schemas and columns are loaded with the first request for one.
import type { Admission, KindDefinition } from "@orrery/apiserver";
import { customKinds, type JsonSchema } from "@orrery/crd";
import type { Settings } from "@orrery/model";
import { GROUP } from "../api/common.ts";
import { type Rules, rulesSetting, SERVED } from "../api/settings.ts";
import machinery from "./machinery.lazy.ts";

interface Declared {
  readonly group: string;
  readonly kind: string;
  readonly shortNames?: readonly string[];
  readonly scales?: boolean;
  readonly scope?: string;
  /** For a kind that never had a v1beta1. */
  readonly oldVersion?: string;
}

const withTemplate = (declared: Declared): Declared[] => [
  declared,
  { group: declared.group, kind: `${declared.kind}Template` },
];

const DECLARED: readonly Declared[] = [
  { group: GROUP, kind: "Cluster", shortNames: ["cl"] },
  { group: GROUP, kind: "ClusterClass", shortNames: ["cc"] },
  { group: GROUP, kind: "Machine", shortNames: ["ma"] },
  { group: GROUP, kind: "MachineSet", shortNames: ["ms"], scales: true },
  { group: GROUP, kind: "MachineDeployment", shortNames: ["md"], scales: true },
  { group: GROUP, kind: "MachinePool", shortNames: ["mp"], scales: true },
  { group: GROUP, kind: "MachineHealthCheck", shortNames: ["mhc", "mhcs"] },
  { group: GROUP, kind: "MachineDrainRule" },
  { group: `runtime.${GROUP}`, kind: "ExtensionConfig", shortNames: ["ext"], scope: "Cluster", oldVersion: "v1alpha1" },
  ...withTemplate({ group: `bootstrap.${GROUP}`, kind: "KubeadmConfig" }),
  ...withTemplate({ group: `controlplane.${GROUP}`, kind: "KubeadmControlPlane", shortNames: ["kcp"], scales: true }),
  ...["DockerCluster", "DockerMachine", "DockerMachinePool", "DevCluster", "DevMachine", "DevMachinePool"].flatMap(
    (kind) => withTemplate({ group: `infrastructure.${GROUP}`, kind }),
  ),
];

const SCALE = {
  specReplicasPath: ".spec.replicas",
  statusReplicasPath: ".status.replicas",
  labelSelectorPath: ".status.selector",
};

function define(declared: Declared, rules: Rules): KindDefinition[] {
  const { group, kind, shortNames, scales, scope = "Namespaced", oldVersion = SERVED["v1.0"] } = declared;
  const versions = { ...SERVED, "v1.0": oldVersion };
  const other = rules === "v1.0" ? "v1.14" : "v1.0";
  const name = versions[rules];
  let openAPIV3Schema: JsonSchema | undefined;
  const version = {
    name,
    served: true,
    storage: true,
    subresources: kind.endsWith("Template") ? undefined : { status: {}, scale: scales ? SCALE : undefined },
    get schema() {
      return { openAPIV3Schema: (openAPIV3Schema ??= machinery().schemaOf(kind, name)) };
    },
    get additionalPrinterColumns() {
      return machinery().columnsOf(kind, name);
    },
  };
  const plural = kind.toLowerCase() + (kind.endsWith("s") ? "es" : "s");
  const names = { kind, plural, shortNames, categories: ["cluster-api"] };
  const versionAdvice = `the setting ${rulesSetting.id} is ${rules}, and ${versions[other]} needs ${rulesSetting.id}: ${other}`;
  return customKinds({ spec: { group, scope, names, versions: [version] } }).map((served) => ({
    ...served,
    versionAdvice,
  }));
}

const defined: Partial<Record<Rules, readonly KindDefinition[]>> = {};

export function kinds(settings: Settings): readonly KindDefinition[] {
  const rules = settings.get(rulesSetting);
  return (defined[rules] ??= DECLARED.flatMap((declared) => define(declared, rules)));
}

const GROUPS_WITH_GAPS = new Set([GROUP, `runtime.${GROUP}`, `controlplane.${GROUP}`]);

export const unsimulated: Admission = {
  operations: ["create", "update"],
  validate(request) {
    const { kind, subresource } = request;
    if (!subresource && GROUPS_WITH_GAPS.has(kind.group)) machinery().warnOfUnsimulated(request);
  },
};
