import { conditionOf } from "@orrery/model";
import type { Context, Reconcile } from "@orrery/runtime";
import { type ControlPlane, provisionTimeSetting } from "../api/index.ts";
import { whether, withFindings } from "../conditions.ts";
import { reportAsProvider } from "./report.ts";

/** A control plane that a cloud runs has no Machines to show. It takes as long as one to come up, and to upgrade. */
export function* runManaged(context: Context, plane: ControlPlane): Reconcile {
  const now = context.now();
  const { status = {} } = plane;
  const wasUp = status.initialization?.controlPlaneInitialized === true;
  const rollout = conditionOf(status, "RollingOut");
  const since = rollout?.status === "True" ? Date.parse(rollout.lastTransitionTime ?? "") : now;
  const doneAt = since + context.settings.get(provisionTimeSetting);
  const isBusy = (!wasUp || status.version !== plane.spec.version) && now < doneAt;
  if (isBusy) yield* context.api.wakeAt(doneAt);

  const isUp = wasUp || !isBusy;
  const next = {
    version: isBusy ? status.version : plane.spec.version,
    initialization: isUp ? { controlPlaneInitialized: true } : status.initialization,
    conditions: withFindings(plane, [whether("Available", isUp), whether("RollingOut", isBusy)], now),
  };
  yield* reportAsProvider(
    context,
    plane,
    { status: next },
    isBusy ? "it is being set up" : "it runs the version asked for",
  );
}
