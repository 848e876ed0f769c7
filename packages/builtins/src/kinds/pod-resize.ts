// What the `resize` subresource may change in a pod.
import { equal, type FieldErrors, forbidden, invalid, own, without } from "@orrery/model";
import type { Container, Pod, PodSpec } from "../generated/types.ts";
import { qosClass } from "./pod-qos.ts";

const LISTS = ["containers", "initContainers"] as const;
const AMOUNTS = ["requests", "limits"] as const;

/** The old spec with the resources of the wanted one. Containers pair off by position, and validation sees to the rest. */
export function resized(old: PodSpec, wanted: PodSpec): PodSpec {
  const merged = (before: readonly Container[] = [], after: readonly Container[] = []) =>
    before.length === after.length
      ? after.map(({ name, resources, resizePolicy }, index) => ({
          ...(before[index] as Container),
          name,
          resources,
          resizePolicy,
        }))
      : after;
  return {
    ...old,
    containers: merged(old.containers, wanted.containers),
    initContainers: merged(old.initContainers, wanted.initContainers),
  };
}

/** A kubelet that can resize reports the resources of each running container. */
function hasResizingKubelet({ status }: Pod): boolean {
  const running = status.containerStatuses?.find(({ state }) => state.running);
  return !running || running.resources !== undefined;
}

const withoutCpuAndMemory = ({ resources, ...rest }: Container) => ({
  ...rest,
  claims: resources.claims,
  amounts: AMOUNTS.map((amount) => without(resources[amount], "cpu", "memory")),
});

function* validateList(list: (typeof LISTS)[number], spec: PodSpec, old: PodSpec): FieldErrors {
  const [containers = [], olds = []] = [spec[list], old[list]];
  if (containers.length !== olds.length)
    return yield forbidden(`spec.${list}`, `${list} may not be added or removed on resize`);
  for (const [index, before] of olds.entries()) {
    const [after = before, at] = [containers[index], `spec.${list}[${index}]`];
    if (after.name !== before.name) {
      yield forbidden(`${at}.name`, `${list} may not be renamed or reordered on resize`);
    } else if (list === "initContainers" && before.restartPolicy !== "Always") {
      if (!equal(after, before)) yield forbidden("spec", "resources for non-sidecar init containers are immutable");
    } else {
      for (const amount of AMOUNTS) {
        const isRemoved = (name: string) => own(before.resources[amount], name) && !own(after.resources[amount], name);
        if (["cpu", "memory"].some(isRemoved))
          yield forbidden(`${at}.resources.${amount}`, `resource ${amount} cannot be removed`);
      }
      if (!equal(withoutCpuAndMemory(after), withoutCpuAndMemory(before)))
        yield forbidden("spec", "only cpu and memory resources are mutable");
    }
  }
}

export function* validateResize(spec: PodSpec, old: Pod): FieldErrors {
  // "[]" is how upstream prints an empty path.
  if (spec.os?.name === "windows") return yield forbidden("[]", "windows pods cannot be resized");
  if (spec.resources) return yield forbidden("[]", "pods with pod-level resources cannot be resized");
  const { qosClass: before } = old.status;
  if (qosClass(spec) !== before) yield invalid("spec", before, "Pod QOS Class may not change as a result of resizing");
  if (!hasResizingKubelet(old)) yield forbidden("spec", "Pod running on node without support for resize");
  for (const list of LISTS) yield* validateList(list, spec, old.spec);
}
