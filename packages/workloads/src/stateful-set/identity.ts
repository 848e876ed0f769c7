// What makes a pod one particular member of a StatefulSet: its ordinal, name, labels, hostname and claims.
import type { ControllerRevision, Pod, PodTemplateSpec, StatefulSet } from "@orrery/builtins";
import { controllerOf, type Labels } from "@orrery/model";
import { REVISION_LABEL, templateIn } from "../revisions/history.ts";

export const NAME_LABEL = "statefulset.kubernetes.io/pod-name";
const INDEX_LABEL = "apps.kubernetes.io/pod-index";

export interface Identity {
  readonly ordinal: number;
  readonly name: string;
  /** The name of its claim for each claim template. */
  readonly claims: ReadonlyMap<string, string>;
}

/** Kubernetes reads the ordinal from the name. The label comes first here, since a scheme may put any number there. */
export function ordinalOf({ metadata: set }: StatefulSet, pod: Pod): number | undefined {
  const isMadeByIt = controllerOf(pod)?.uid === set.uid || pod.metadata.generateName === `${set.name}-`;
  const index = pod.metadata.labels?.[INDEX_LABEL] ?? "";
  if (isMadeByIt && /^\d+$/.test(index)) return Number(index);
  const [, parent, suffix] = /^(.*)-(\d+)$/.exec(pod.metadata.name) ?? [];
  return parent === set.name ? Number(suffix) : undefined;
}

/** A pod keeps the claims that it was made with, whatever scheme names new ones. */
export function identityOf({ spec }: StatefulSet, pod: Pod, ordinal: number): Identity {
  const claims = new Map<string, string>();
  for (const { name, persistentVolumeClaim } of pod.spec.volumes ?? []) {
    const isFromTemplate = spec.volumeClaimTemplates?.some(({ metadata }) => metadata.name === name);
    if (persistentVolumeClaim && isFromTemplate) claims.set(name, persistentVolumeClaim.claimName);
  }
  return { ordinal, name: pod.metadata.name, claims };
}

export const revisionOf = ({ metadata }: Pod): string | undefined => metadata.labels?.[REVISION_LABEL];

export const identityLabels = ({ name, ordinal }: Identity): Labels => ({
  [NAME_LABEL]: name,
  [INDEX_LABEL]: String(ordinal),
});

export function templateFor(set: StatefulSet, identity: Identity, revision: ControllerRevision): PodTemplateSpec {
  const { metadata, spec } = templateIn(revision);
  const labels = { ...metadata.labels, ...identityLabels(identity), [REVISION_LABEL]: revision.metadata.name };
  const volumes = [
    ...[...identity.claims].map(([name, claimName]) => ({ name, persistentVolumeClaim: { claimName } })),
    ...(spec.volumes ?? []).filter(({ name }) => !identity.claims.has(name)),
  ];
  return {
    metadata: { ...metadata, labels },
    spec: { ...spec, hostname: identity.name, subdomain: set.spec.serviceName, volumes },
  };
}
