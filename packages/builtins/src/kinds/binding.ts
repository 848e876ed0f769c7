import type { Action } from "@orrery/apiserver";
import { ApiError, isDeleting, oneOf, timestamp, withCondition, withMetadata } from "@orrery/model";
import type { Binding } from "../generated/types.ts";
import { Pod } from "../kinds.ts";
import { present } from "../validation/basics.ts";
import { type Behaviour, bodyKind } from "./behaviour.ts";

export const binding: Action<Pod, Binding> = {
  type: "action",
  body: bodyKind("core.v1.Binding", { group: "", kind: "Binding", plural: "bindings" }),
  accept({ metadata, target }, { name }, request) {
    if (metadata.name !== name) throw ApiError.badRequest("name in URL does not match name in Binding object");
    const faults = [...oneOf("target.kind", target.kind, ["Node", "<empty>"]), ...present("target.name", target.name)];
    if (faults.length > 0)
      throw ApiError.unclassified(faults.map(({ field, message }) => `${field}: ${message}`).join(", "));
    return request;
  },
  run(pod, { metadata, target }, context) {
    const { name, uid, resourceVersion } = pod.metadata;
    const refusal = (why: string) => ApiError.conflict({ group: "", plural: "pods/binding" }, name, why);
    if (metadata.uid && metadata.uid !== uid)
      throw refusal(`UID in precondition: ${metadata.uid}, UID in object meta: ${uid}`);
    if (metadata.resourceVersion && metadata.resourceVersion !== resourceVersion) {
      throw refusal(
        `ResourceVersion in precondition: ${metadata.resourceVersion}, ResourceVersion in object meta: ${resourceVersion}`,
      );
    }
    if (isDeleting(pod)) throw refusal(`pod ${name} is being deleted, cannot be assigned to a host`);
    if (pod.spec.nodeName) throw refusal(`pod ${name} is already assigned to node "${pod.spec.nodeName}"`);
    if (pod.spec.schedulingGates) throw refusal(`pod ${name} has non-empty .spec.schedulingGates`);

    const scheduled = { type: "PodScheduled", status: "True", lastTransitionTime: timestamp(context.now()) };
    context.overwrite(Pod, {
      ...(metadata.annotations
        ? withMetadata(pod, { annotations: { ...pod.metadata.annotations, ...metadata.annotations } })
        : pod),
      spec: { ...pod.spec, nodeName: target.name },
      status: { ...pod.status, conditions: withCondition(pod.status.conditions, scheduled) },
    });
  },
};

const CREATED = { kind: "Status", apiVersion: "v1", metadata: {}, status: "Success", code: 201 };

/** The resource `bindings` is an older way to reach a pod's `binding`. */
export const bindingBehaviour: Behaviour<Binding> = {
  answer({ metadata }, context) {
    if (!metadata.name) throw ApiError.badRequest("Name parameter required.");
    context.forward(Pod, "binding");
    return CREATED;
  },
};
