import { Pod, type PodSpec } from "@orrery/builtins";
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
  ["volume binding", ({ volumes }) => volumes?.some((volume) => volume.persistentVolumeClaim ?? volume.ephemeral)],
];

/** Warns of what the real scheduler would heed and ours does not. */
export const unsimulatedPlacement: Admission<Pod> = {
  kind: Pod,
  operations: ["create"],
  validate(request) {
    for (const [feature, isUsed] of IGNORED) {
      if (isUsed(request.object.spec))
        request.notSimulated(`${feature} is not simulated: the scheduler places the pod without it`);
    }
  },
};
