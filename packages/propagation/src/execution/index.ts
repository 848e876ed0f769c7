import { type Controller, onceThereIs } from "@orrery/runtime";
import { Work } from "../api/work.ts";
import controller from "./controller.lazy.ts";

export const execution: Controller = {
  name: "propagation.execution",
  component: "execution-controller",
  fieldManager: "karmada-controller-manager",
  run: onceThereIs([Work], (context) => controller().execute(context)),
};
