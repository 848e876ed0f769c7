import { controllerOf, describeObject, InputError, type KubeObject } from "@orrery/model";

/** The most that Kubernetes supports in one cluster. */
const MAX_PODS = 150_000;

/** The input asks for more than Orrery will simulate. */
export class LimitError extends InputError {
  override readonly name = "LimitError";
}

/** Refuses at once, where creating pods until memory runs out would take minutes to say the same. */
export function checkPodLimit(owner: KubeObject, field: string, pods: number): void {
  if (pods <= MAX_PODS) return;
  const controller = controllerOf(owner);
  const subject = describeObject(owner) + (controller ? ` of ${controller.kind} ${controller.name}` : "");
  throw new LimitError(`${subject} has ${field}: ${pods}, which is past the limit of ${MAX_PODS} pods`);
}
