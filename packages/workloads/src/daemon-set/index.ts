import { DaemonSet } from "@orrery/builtins";
import { type Controller, onceThereIs } from "@orrery/runtime";
import controller from "./controller.lazy.ts";

export const daemonSets: Controller = {
  name: "daemonset",
  component: "daemonset-controller",
  run: onceThereIs([DaemonSet], (context) => controller().run(context)),
};
