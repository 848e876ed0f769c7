import type { Kind } from "@orrery/model";
import { type Controller, onceThereIs } from "@orrery/runtime";
import controllers from "./controllers.lazy.ts";

/** A controller that is loaded with the first object of its kinds, and sees v1beta2 whatever is stored. */
export const lazyController = (
  identity: Omit<Controller, "run">,
  kinds: readonly Kind[],
  pick: (loaded: ReturnType<typeof controllers>) => Controller["run"],
): Controller => ({
  fieldManager: "manager",
  ...identity,
  run: onceThereIs(kinds, (context) => pick(controllers())(controllers().withReports(controllers().atEdge(context)))),
});
