import { type Controller, onceThereIs } from "@orrery/runtime";
import { FIELD_MANAGER } from "../api/marks.ts";
import { ClusterPropagationPolicy, PropagationPolicy } from "../api/policy.ts";
import controller from "./controller.lazy.ts";

export const detector: Controller = {
  name: "propagation.detector",
  component: "resource-detector",
  fieldManager: FIELD_MANAGER,
  run: onceThereIs([PropagationPolicy, ClusterPropagationPolicy], (context) => controller().run(context)),
};
