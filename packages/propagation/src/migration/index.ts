import type { Controller } from "@orrery/runtime";
import load from "./controller.lazy.ts";

/** Karmada has no such controller. It is the proposal to clone and deprecate, made to run. */
export const migration: Controller = {
  name: "propagation.migration",
  fieldManager: "karmada-controller-manager",
  run: (context) => load().run(context),
};
