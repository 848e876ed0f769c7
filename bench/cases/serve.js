import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { clientOf } from "../client.js";
import { memoryOf, withControlPlane } from "../control-plane.js";
import { footprint, median, race, repeated } from "../figures.js";
import { COMMAND } from "../orrery.js";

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

async function withOrrery(stem, work) {
  const args = [COMMAND, "serve", "--db", `${stem}.db`, "--kubeconfig", `${stem}.kubeconfig`];
  const server = spawn(process.execPath, args, { stdio: ["ignore", "pipe", "inherit"] });
  try {
    await once(server.stdout, "data");
    const send = clientOf(JSON.parse(readFileSync(`${stem}.kubeconfig`, "utf8")));
    return await work({ send, memory: (field) => memoryOf(server.pid, field) });
  } finally {
    server.kill();
    await once(server, "close");
  }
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
