import type { Admission, AdmissionRequest } from "@orrery/apiserver";
import type { Extension } from "@orrery/runtime";
import machinery from "./machinery.lazy.ts";

const isHooked = ({ kind, subresource }: AdmissionRequest) => !subresource && kind.group.endsWith(".karmada.io");

const webhooks: Admission = {
  operations: ["create", "update"],
  mutate: (request) => (isHooked(request) ? machinery().mutate(request) : request.object),
  validate: (request) => (isHooked(request) ? machinery().validate(request) : undefined),
};

/** Karmada's kinds, their webhooks, and the objects that a hub starts with. */
export const karmadaApi: Pick<Extension, "kinds" | "admission" | "initialObjects"> = {
  kinds: () => machinery().kinds,
  admission: [webhooks],
  initialObjects: (_hub, members) => machinery().initialObjects(members),
};
