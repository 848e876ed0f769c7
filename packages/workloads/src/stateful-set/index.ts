import { StatefulSet } from "@orrery/builtins";
import { type Controller, onceThereIs } from "@orrery/runtime";
import controller from "./controller.lazy.ts";

export const statefulSets: Controller = {
  name: "statefulset",
  component: "statefulset-controller",
  run: onceThereIs([StatefulSet], (context) => controller().run(context)),
};
