import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { withControlPlane } from "../control-plane.js";
import { footprint, median, race, repeated } from "../figures.js";
import { withOrrery } from "../orrery.js";

const COUNT = 3000;
const AT_A_TIME = 16;
const PATH = "/api/v1/namespaces/default/configmaps";

async function forEachName(work) {
  const names = Array.from({ length: COUNT }, (_, index) => `map-${index}`).values();
  await Promise.all(
    Array.from({ length: AT_A_TIME }, async () => {
      for (const name of names) await work(name);
    }),
  );
}

async function load({ send, memory }) {
  await sleep(2000);
  const idle = memory("VmRSS");
  const started = performance.now();
  await forEachName((name) => send("POST", PATH, { metadata: { name }, data: { text: "x".repeat(1024) } }));
  await forEachName((name) => send("PATCH", `${PATH}/${name}`, { data: { patched: "yes" } }));
  await forEachName((name) => send("GET", `${PATH}/${name}`));
  return { ms: performance.now() - started, idle };
}

export async function measure(scratch) {
  const real = await repeated(3, (round) => withControlPlane(join(scratch, `real-${round}`), [], load));
  const ours = await repeated(3, (round) => withOrrery(join(scratch, `world-${round}`), load));
  const medians = (field) => [ours, real].map((runs) => median(runs.map((run) => run[field])));
  return [
    race("3,000 ConfigMaps created, patched and read over HTTPS, with `--db`", ...medians("ms"), 4),
    footprint("the same server, idle before that", ...medians("idle"), 150),
  ];
}
