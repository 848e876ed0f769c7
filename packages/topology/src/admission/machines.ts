// The webhooks of MachineDeployments, MachineSets and Machines.
import {
  type FieldErrors,
  forbidden,
  formatSelector,
  goQuote,
  invalid,
  type KubeObject,
  selects,
  required,
  withMetadata,
} from "@orrery/model";
import type { AdmissionRequest } from "@orrery/apiserver";
import {
  LABELS,
  type Machine,
  type MachineDeployment,
  type MachineSet,
  type MachineSpec,
  type Rollout,
  type Rules,
} from "../api/index.ts";
import { asLabelValue } from "../sites.ts";
import { isValidVersion, withLeadingV } from "../versions/index.ts";
import { inNamespace } from "./v1.0/references.ts";
import type { Webhook } from "./webhook.ts";

type Member = KubeObject & { readonly spec: { readonly clusterName: string } };

const NODE_DELETION_SECONDS = 10;

const withClusterLabel = <T extends Member>(object: T): T =>
  withMetadata(object, { labels: { ...object.metadata.labels, [LABELS.clusterName]: object.spec.clusterName } });

const withVersion = (spec: MachineSpec): MachineSpec =>
  spec.version ? { ...spec, version: withLeadingV(spec.version) } : spec;

function withMachineDefaults({ object }: AdmissionRequest<Machine>, rules: Rules): Machine {
  const {
    metadata: { namespace },
    spec,
  } = object;
  if (!spec?.clusterName || !spec.bootstrap || !spec.infrastructureRef) return object;
  const ofRelease =
    rules === "v1.0"
      ? {
          bootstrap: { ...spec.bootstrap, configRef: inNamespace(spec.bootstrap.configRef, namespace) },
          infrastructureRef: inNamespace(spec.infrastructureRef, namespace) ?? spec.infrastructureRef,
        }
      : { deletion: { nodeDeletionTimeoutSeconds: NODE_DELETION_SECONDS, ...spec.deletion } };
  return withClusterLabel({ ...object, spec: { ...withVersion(spec), ...ofRelease } });
}

/** With no selector, it selects by its own name under `nameLabel`. `added` goes into any selector. */
function withFactoryDefaults<T extends MachineSet>(
  { object, old }: AdmissionRequest<T>,
  nameLabel: string,
  added = {},
): T {
  const { metadata, spec } = object;
  const { selector = {}, template } = spec;
  const isEmpty = Object.keys(selector.matchLabels ?? {}).length === 0 && !selector.matchExpressions?.length;
  const labels = {
    ...(isEmpty && { [nameLabel]: asLabelValue(metadata.name || (metadata.generateName ?? "")) }),
    ...added,
  };
  return withClusterLabel({
    ...object,
    spec: {
      ...spec,
      // An update that leaves the count out does not undo an autoscaler's work.
      replicas: spec.replicas ?? old?.spec.replicas ?? 1,
      selector: { ...selector, matchLabels: { ...selector.matchLabels, ...labels } },
      template: {
        metadata: { ...template.metadata, labels: { ...template.metadata?.labels, ...labels } },
        spec: withVersion(template.spec),
      },
    },
  });
}

/** If it has not, the schema refuses it next. */
const hasWhatIsRequired = ({ spec }: Partial<MachineSet>): boolean => Boolean(spec?.clusterName && spec.template?.spec);

function withSetDefaults(request: AdmissionRequest<MachineSet>, rules: Rules): MachineSet {
  if (!hasWhatIsRequired(request.object)) return request.object;
  const { spec, ...set } = withFactoryDefaults(request, LABELS.setName);
  return {
    ...set,
    spec:
      rules === "v1.0"
        ? ({ deletePolicy: "Random", ...spec } as MachineSet["spec"])
        : { ...spec, deletion: { order: "Random", ...spec.deletion } },
  };
}

function defaultedStrategy({ type = "RollingUpdate", rollingUpdate }: Rollout["strategy"] = {}): Rollout["strategy"] {
  return {
    type,
    rollingUpdate: type === "RollingUpdate" ? { maxSurge: 1, maxUnavailable: 0, ...rollingUpdate } : rollingUpdate,
  };
}

function withDeploymentDefaults(request: AdmissionRequest<MachineDeployment>, rules: Rules): MachineDeployment {
  if (!hasWhatIsRequired(request.object)) return request.object;
  const deployment = withFactoryDefaults(request, LABELS.deploymentName, {
    [LABELS.clusterName]: request.object.spec.clusterName,
  });
  // v1beta1 has the strategy directly in the spec.
  const spec: MachineDeployment["spec"] & Rollout = deployment.spec;
  const rollout =
    rules === "v1.0"
      ? { strategy: defaultedStrategy(spec.strategy) }
      : { rollout: { ...spec.rollout, strategy: defaultedStrategy(spec.rollout?.strategy) } };
  return { ...deployment, spec: { ...spec, ...rollout } };
}

function* memberFaults(
  { object, old }: AdmissionRequest<Member>,
  { version }: MachineSpec,
  path: string,
  rules: Rules,
): FieldErrors {
  if (old && old.spec.clusterName !== object.spec.clusterName)
    yield forbidden("spec.clusterName", "field is immutable");
  if (version && !isValidVersion(version, rules))
    yield invalid(`${path}.version`, version, "must be a valid semantic version");
}

function* factoryFaults(request: AdmissionRequest<MachineSet>, rules: Rules): FieldErrors {
  const { spec }: Partial<MachineSet> = request.object;
  if (!spec?.template?.spec) return yield required("spec.template.spec");
  const { selector, template } = spec;
  if (!selects(selector, template.metadata?.labels)) {
    yield forbidden("spec.template.metadata.labels", `must match spec.selector ${goQuote(formatSelector(selector))}`);
  }
  yield* memberFaults(request, template.spec, "spec.template.spec", rules);
}

function* machineFaults(request: AdmissionRequest<Machine>, rules: Rules): FieldErrors {
  const { spec }: Partial<Machine> = request.object;
  if (!spec?.bootstrap?.configRef && spec?.bootstrap?.dataSecretName === undefined) {
    yield required(
      "spec.bootstrap",
      "expected either spec.bootstrap.dataSecretName or spec.bootstrap.configRef to be populated",
    );
  }
  if (spec) yield* memberFaults(request, spec, "spec", rules);
}

export function machineWebhooks(rules: Rules): Record<string, Webhook> {
  const webhook = <T extends KubeObject>(
    withDefaults: (request: AdmissionRequest<T>, rules: Rules) => T,
    faults: (request: AdmissionRequest<T>, rules: Rules) => FieldErrors,
  ): Webhook<T> => ({
    withDefaults: (request) => withDefaults(request, rules),
    faults: (request) => faults(request, rules),
  });
  return {
    Machine: webhook(withMachineDefaults, machineFaults),
    MachineSet: webhook(withSetDefaults, factoryFaults),
    MachineDeployment: webhook<MachineDeployment>(withDeploymentDefaults, factoryFaults),
  };
}
