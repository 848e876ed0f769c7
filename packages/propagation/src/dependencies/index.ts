import { type Controller, onceThereIs } from "@orrery/runtime";
import { FIELD_MANAGER } from "../api/marks.ts";
import { ResourceBinding } from "../api/work.ts";
import controller from "./controller.lazy.ts";

export const dependencies: Controller = {
  name: "propagation.dependencies",
  fieldManager: FIELD_MANAGER,
  run: onceThereIs([ResourceBinding], (context) => controller().run(context)),
};
