import type { Controller } from "@orrery/runtime";
import { FIELD_MANAGER } from "../api/marks.ts";
import controller from "./controller.lazy.ts";

/** Karmada has no such controller. It is the proposal to clone and deprecate, made to run. */
export const migration: Controller = {
  name: "propagation.migration",
  fieldManager: FIELD_MANAGER,
  run: (context) => controller().run(context),
};
