import type { Api, PodSpec } from "@orrery/builtins";
import { compareText, type KubeObject } from "@orrery/model";
import { podSpecOf } from "../detector/workloads.ts";

/** An object that a workload names, whether or not the hub has it. */
export interface Dependency {
  readonly apiVersion: "v1";
  readonly kind: string;
  readonly namespace?: string;
  readonly name: string;
}

export const RESOURCES = new Map([
  ["ConfigMap", "configmaps"],
  ["Secret", "secrets"],
  ["ServiceAccount", "serviceaccounts"],
  ["PersistentVolumeClaim", "persistentvolumeclaims"],
]);

type Names = Readonly<Record<string, readonly (string | undefined)[]>>;

const DRIVERS = ["cephfs", "cinder", "flexVolume", "iscsi", "rbd", "scaleIO", "storageos"] as const;

function namedByPod(pod: PodSpec, ownClaims: readonly (string | undefined)[]): Names {
  const { volumes = [], imagePullSecrets = [], serviceAccountName } = pod;
  const containers = [...(pod.initContainers ?? []), ...pod.containers, ...(pod.ephemeralContainers ?? [])];
  const variables = containers.flatMap(({ env = [] }) => env);
  const environments = containers.flatMap(({ envFrom = [] }) => envFrom);
  const projections = volumes.flatMap(({ projected }) => projected?.sources ?? []);
  return {
    ConfigMap: [
      ...variables.map(({ valueFrom }) => valueFrom?.configMapKeyRef?.name),
      ...environments.map(({ configMapRef }) => configMapRef?.name),
      ...[...volumes, ...projections].map(({ configMap }) => configMap?.name),
    ],
    Secret: [
      ...imagePullSecrets.map(({ name }) => name),
      ...variables.map(({ valueFrom }) => valueFrom?.secretKeyRef?.name),
      ...environments.map(({ secretRef }) => secretRef?.name),
      ...projections.map(({ secret }) => secret?.name),
      ...volumes.flatMap((volume) => [
        volume.secret?.secretName,
        volume.azureFile?.secretName,
        volume.csi?.nodePublishSecretRef?.name,
        ...DRIVERS.map((driver) => volume[driver]?.secretRef?.name),
      ]),
    ],
    ServiceAccount: serviceAccountName === "default" ? [] : [serviceAccountName],
    PersistentVolumeClaim: volumes
      .map(({ persistentVolumeClaim }) => persistentVolumeClaim?.claimName)
      .filter((name) => !ownClaims.includes(name)),
  };
}

function namedBy(template: KubeObject): Names | undefined {
  if (template.kind === "Ingress" && template.apiVersion === "networking.k8s.io/v1") {
    return { Secret: (template.spec as Api.IngressSpec).tls?.map(({ secretName }) => secretName) ?? [] };
  }
  const pod = podSpecOf(template);
  if (!pod) return undefined;
  // A StatefulSet makes these claims itself, in the member.
  const { volumeClaimTemplates = [] } = template.spec as Partial<Api.StatefulSetSpec>;
  return namedByPod(
    pod,
    volumeClaimTemplates.map(({ metadata }) => metadata?.name),
  );
}

/** Undefined for a kind whose dependencies Karmada cannot read. */
export function dependenciesOf(template: KubeObject): Dependency[] | undefined {
  const named = namedBy(template);
  if (!named) return undefined;
  const { namespace } = template.metadata;
  return Object.entries(named).flatMap(([kind, names]) =>
    [...new Set(names.flatMap((name) => name || []))]
      .toSorted(compareText)
      .map((name) => ({ apiVersion: "v1" as const, kind, namespace, name })),
  );
}
