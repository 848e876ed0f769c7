import type { Controller } from "@orrery/runtime";
import loaded from "./controllers.lazy.ts";

export const workControllers: readonly Controller[] = [
  { name: "propagation.binding", component: "binding-controller", run: (context) => loaded().bindingWorks(context) },
  {
    name: "propagation.namespace",
    component: "namespace-sync-controller",
    run: (context) => loaded().namespaceWorks(context),
  },
];
