import type { Controller } from "@orrery/runtime";
import { FIELD_MANAGER } from "../api/marks.ts";
import controllers from "./controllers.lazy.ts";

export const failoverControllers: readonly Controller[] = [
  {
    name: "propagation.taint-manager",
    fieldManager: FIELD_MANAGER,
    run: (context) => controllers().taintManager(context),
  },
  {
    name: "propagation.graceful-eviction",
    component: "resource-binding-graceful-eviction-controller",
    fieldManager: FIELD_MANAGER,
    run: (context) => controllers().gracefulEviction(context),
  },
];
