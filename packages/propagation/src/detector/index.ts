import { type Controller, onceThereIs } from "@orrery/runtime";
import { ClusterPropagationPolicy, PropagationPolicy } from "../api/policy.ts";
import load from "./controller.lazy.ts";

export const detectorController: Controller = {
  name: "propagation.detector",
  component: "resource-detector",
  fieldManager: "karmada-controller-manager",
  run: onceThereIs([PropagationPolicy, ClusterPropagationPolicy], (context) => load().detector(context)),
};
