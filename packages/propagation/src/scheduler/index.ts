import type { Controller } from "@orrery/runtime";
import controller from "./controller.lazy.ts";

export const scheduler: Controller = {
  name: "propagation.scheduler",
  component: "default-scheduler",
  fieldManager: "karmada-scheduler",
  run: (context) => controller().run(context),
};
