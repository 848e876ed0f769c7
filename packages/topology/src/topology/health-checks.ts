import { equal, type KubeObject, type LabelSelector } from "@orrery/model";
import { type HealthCheck, LABELS, MachineHealthCheck } from "../api/index.ts";
import { sites } from "../sites.ts";
import type { Blueprint } from "./blueprint.ts";
import type { Current } from "./current.ts";
import { metadataOf, type Namer, type Part, slotOf, unlessEmpty } from "./parts.ts";

const exists = (key: string) => ({ key, operator: "Exists" }) as const;

function rulesOf({ checks, remediation }: HealthCheck = {}) {
  const { triggerIf, templateRef } = remediation ?? {};
  return unlessEmpty({ checks, remediation: unlessEmpty({ triggerIf, templateRef }) });
}

/** A topology's rules replace those of its class as a whole. */
const chosen = (ofClass?: HealthCheck, ofTopology?: HealthCheck) =>
  ofTopology?.enabled === false ? undefined : (rulesOf(ofTopology) ?? rulesOf(ofClass));

/** A MachineHealthCheck is named after what it watches, so it follows once that is there. */
export function desiredHealthChecks(blueprint: Blueprint, current: Current, name: Namer): Part[] {
  const { cluster, clusterClass } = blueprint;

  function check(watched: KubeObject | undefined, selector: LabelSelector, rules: ReturnType<typeof chosen>): Part[] {
    if (!watched || !rules) return [];
    const target = watched.metadata.name;
    const live = current.healthChecks.find(
      ({ spec }) =>
        equal(spec.selector.matchExpressions, selector.matchExpressions) &&
        spec.selector.matchLabels?.[LABELS.workerName] === selector.matchLabels?.[LABELS.workerName],
    );
    const slot = slotOf(live, () => name(sites.healthCheck, { target }));
    const { apiVersion, kind } = MachineHealthCheck;
    const spec = { clusterName: cluster.metadata.name, selector, ...rules };
    return [
      {
        ...slot,
        role: `the health check of ${target}`,
        intent: { apiVersion, kind, metadata: metadataOf(cluster, slot), spec },
      },
    ];
  }

  return [
    ...check(
      blueprint.controlPlaneMachine && current.controlPlane,
      { matchExpressions: [exists(LABELS.owned), exists(LABELS.controlPlane)] },
      chosen(clusterClass.spec.controlPlane.healthCheck, cluster.spec.topology.controlPlane?.healthCheck),
    ),
    ...blueprint.workers.flatMap(({ entry, workerClass }) =>
      check(
        current.workers.get(entry.name)?.deployment,
        { matchExpressions: [exists(LABELS.owned)], matchLabels: { [LABELS.workerName]: entry.name } },
        chosen(workerClass.healthCheck, entry.healthCheck),
      ),
    ),
  ];
}
