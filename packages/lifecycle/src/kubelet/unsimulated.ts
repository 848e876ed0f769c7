import { Pod } from "@orrery/builtins";
import type { Admission } from "@orrery/runtime";

export const unsimulatedEphemeralContainers: Admission<Pod> = {
  kind: Pod,
  operations: ["update"],
  validate(request) {
    if (request.subresource === "ephemeralcontainers")
      request.notSimulated("an ephemeral container is stored but not simulated: it never starts");
  },
};
