import { PersistentVolumeClaim, Pod, type PodSpec } from "@orrery/builtins";
import { keyAt, type Reader } from "@orrery/model";
import type { Admission } from "@orrery/runtime";

const IGNORED: readonly [feature: string, isUsed: (spec: PodSpec) => unknown][] = [
  ["affinity.podAffinity", ({ affinity }) => affinity?.podAffinity],
  ["affinity.podAntiAffinity", ({ affinity }) => affinity?.podAntiAffinity],
  [
    "preferred node affinity",
    ({ affinity }) => affinity?.nodeAffinity?.preferredDuringSchedulingIgnoredDuringExecution,
  ],
  ["topologySpreadConstraints", (spec) => spec.topologySpreadConstraints],
  ["resourceClaims", (spec) => spec.resourceClaims],
  ["runtimeClassName", (spec) => spec.runtimeClassName],
];

/** A claim that exists has had a warning of its own, which covers its pods. */
const awaitsClaim = ({ metadata: { namespace }, spec }: Pod, read: Reader): boolean =>
  spec.volumes?.some(({ persistentVolumeClaim: claim, ephemeral }) =>
    claim ? !read.get(PersistentVolumeClaim, keyAt({ namespace, name: claim.claimName })) : ephemeral,
  ) ?? false;

/** Warns of what the real scheduler would heed and ours does not. */
export const unsimulatedPlacement: Admission<Pod> = {
  kind: Pod,
  operations: ["create"],
  validate(request) {
    const warnOf = (feature: string) =>
      request.notSimulated(`${feature} is not simulated: the scheduler places the pod without it`);
    for (const [feature, isUsed] of IGNORED) if (isUsed(request.object.spec)) warnOf(feature);
    if (awaitsClaim(request.object, request.cluster.read)) warnOf("volume binding");
  },
};
