import type { Controller } from "@orrery/runtime";
import { FIELD_MANAGER } from "../api/marks.ts";
import controllers from "./controllers.lazy.ts";

export const workControllers: readonly Controller[] = [
  {
    name: "propagation.binding",
    component: "binding-controller",
    fieldManager: FIELD_MANAGER,
    run: (context) => controllers().bindingWorks(context),
  },
  {
    name: "propagation.namespace",
    component: "namespace-sync-controller",
    fieldManager: FIELD_MANAGER,
    run: (context) => controllers().namespaceWorks(context),
  },
];
