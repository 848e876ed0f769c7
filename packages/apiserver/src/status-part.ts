import type { FieldErrors, KubeObject } from "@orrery/model";
import type { Part } from "./definition.ts";

/** The `status` subresource: it changes status and metadata, and passes over everything else. */
export function statusPart<T extends KubeObject>(validate?: (object: T, old: T) => FieldErrors): Part<T> {
  return {
    type: "part",
    ignores: ["spec"],
    prepare: (object, old) =>
      object.spec !== undefined && object.spec === old.spec
        ? object
        : { ...old, metadata: object.metadata, status: object.status },
    validate,
  };
}
