import type { Controller } from "@orrery/runtime";
import controllers from "./controllers.lazy.ts";

const fieldManager = "karmada-controller-manager";

export const failoverControllers: readonly Controller[] = [
  { name: "propagation.taint-manager", fieldManager, run: (context) => controllers().taintManager(context) },
  {
    name: "propagation.graceful-eviction",
    component: "resource-binding-graceful-eviction-controller",
    fieldManager,
    run: (context) => controllers().gracefulEviction(context),
  },
];
