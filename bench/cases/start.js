import { join } from "node:path";
import { withControlPlane } from "../control-plane.js";
import { deployment } from "../deployment.js";
import { median, race, repeated } from "../figures.js";
import { timeScenario } from "../orrery.js";

export const SMALL = {
  name: "a deleted pod is replaced",
  steps: [
    { apply: deployment("web", 3) },
    { delete: { kind: "Pod", selector: "app=web", limit: 1 } },
    { expect: { kind: "Pod", selector: "app=web", count: 3, match: { status: { phase: "Running" } } } },
  ],
};

/** Of the real control plane. */
export const bootTime = async (scratch) =>
  median(await repeated(3, (round) => withControlPlane(join(scratch, `${round}`), [], ({ bootMs }) => bootMs)));

export async function measure(scratch) {
  const boot = await bootTime(scratch);
  const { ms } = await timeScenario(SMALL, scratch, 11);
  return [race("a whole process for one small scenario, against boot alone", ms, boot, 10)];
}
