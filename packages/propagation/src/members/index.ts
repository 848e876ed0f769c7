import type { Controller } from "@orrery/runtime";
import controllers from "./controllers.lazy.ts";

const fieldManager = "karmada-controller-manager";

export const memberControllers: readonly Controller[] = [
  {
    name: "propagation.cluster",
    component: "cluster-controller",
    fieldManager,
    run: (context) => controllers().membership(context),
  },
  { name: "propagation.cluster-status", fieldManager, run: (context) => controllers().clusterStatus(context) },
];
