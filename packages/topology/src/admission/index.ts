import type { Admission, AdmissionRequest } from "@orrery/apiserver";
import { GROUP } from "../api/common.ts";
import machinery from "./machinery.lazy.ts";

const isHooked = ({ kind, subresource }: AdmissionRequest) => !subresource && kind.group === GROUP;

/** Cluster API's webhooks. They are loaded by the first write that concerns them. */
export const webhooks: Admission = {
  operations: ["create", "update", "delete"],
  mutate: (request) => (isHooked(request) ? machinery().mutate(request) : request.object),
  validate: (request) => (isHooked(request) ? machinery().validate(request) : undefined),
};
