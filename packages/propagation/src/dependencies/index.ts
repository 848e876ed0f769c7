import { type Controller, onceThereIs } from "@orrery/runtime";
import { ResourceBinding } from "../api/work.ts";
import load from "./controller.lazy.ts";

export const dependenciesController: Controller = {
  name: "propagation.dependencies",
  fieldManager: "karmada-controller-manager",
  run: onceThereIs([ResourceBinding], (context) => load().dependencies(context)),
};
