import { statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { clientOf, openerOf } from "../client.js";
import { Audience } from "./audience.js";
import { churn } from "./churn.js";

/** Events are kept for an hour, so nothing can level off before one has passed. At this speed that takes a second. */
export const SOAK_FLAGS = ["--speed", "3600"];

/** How many tenths of a second the watchers get to read what is left, after which it counts as lost. */
const GRACE = 600;

export const sizeWithWal = (database) => statSync(database).size + statSync(`${database}-wal`).size;

/**
 * Churns a served world before an audience, for as long as `goesOn` says. That is asked after each round, with the
 * number of changes so far.
 */
export async function soak(kubeconfig, goesOn) {
  const send = clientOf(kubeconfig);
  const version = async () => Number((await send("GET", "/api/v1/limitranges")).metadata.resourceVersion);
  const since = await version();
  const audience = new Audience(openerOf(kubeconfig), since);

  async function load() {
    for (let round = 0; goesOn((await version()) - since); round++) await churn(send, round);
    await send("POST", "/orrery/clock/pause");
    await send("POST", "/orrery/clock/advance?by=0s");
    const last = await version();
    for (let waited = 0; waited < GRACE && audience.tally(last).lost > 0; waited++) await sleep(100);
    return { changes: last - since, ...audience.tally(last) };
  }

  try {
    return await Promise.race([load(), audience.gone]);
  } finally {
    await audience.leave();
  }
}
