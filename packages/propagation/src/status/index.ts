// Status climbs back the way that the template came down, one controller for each step.
import { type Controller, onceThereIs } from "@orrery/runtime";
import { FIELD_MANAGER } from "../api/marks.ts";
import { ClusterResourceBinding, ResourceBinding, Work } from "../api/work.ts";
import controllers from "./controllers.lazy.ts";

const bindings = [ResourceBinding, ClusterResourceBinding];

export const statusControllers: readonly Controller[] = [
  {
    name: "propagation.work-status",
    component: "work-status-controller",
    fieldManager: FIELD_MANAGER,
    run: onceThereIs([Work], (context) => controllers().reflectMembers(context)),
  },
  {
    name: "propagation.binding-status",
    component: "resource-binding-status-controller",
    fieldManager: FIELD_MANAGER,
    run: onceThereIs(bindings, (context) => controllers().aggregateWorks(context)),
  },
  {
    name: "propagation.template-status",
    component: "resource-binding-status-controller",
    fieldManager: FIELD_MANAGER,
    run: onceThereIs(bindings, (context) => controllers().summarizeBindings(context)),
  },
];
