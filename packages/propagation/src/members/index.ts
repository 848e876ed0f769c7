import type { Controller } from "@orrery/runtime";
import { FIELD_MANAGER } from "../api/marks.ts";
import controllers from "./controllers.lazy.ts";

export const memberControllers: readonly Controller[] = [
  {
    name: "propagation.cluster",
    component: "cluster-controller",
    fieldManager: FIELD_MANAGER,
    run: (context) => controllers().membership(context),
  },
  {
    name: "propagation.cluster-status",
    fieldManager: FIELD_MANAGER,
    run: (context) => controllers().clusterStatus(context),
  },
];
