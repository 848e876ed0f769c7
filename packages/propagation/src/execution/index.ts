import { type Controller, onceThereIs } from "@orrery/runtime";
import { FIELD_MANAGER } from "../api/marks.ts";
import { Work } from "../api/work.ts";
import controller from "./controller.lazy.ts";

export const execution: Controller = {
  name: "propagation.execution",
  component: "execution-controller",
  fieldManager: FIELD_MANAGER,
  run: onceThereIs([Work], (context) => controller().run(context)),
};
