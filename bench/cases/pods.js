import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { withControlPlane } from "../control-plane.js";
import { deployment } from "../deployment.js";
import { duration, footprint, race, size, tenfold } from "../figures.js";
import { timeScenario } from "../orrery.js";

const COUNT = 50;
const REPLICAS = 100;

/** As many Deployments as nodes. */
export const podScenario = (count = COUNT) => ({
  name: "many pods",
  clusters: { main: { nodes: count } },
  steps: [
    { apply: Array.from({ length: count }, (_, index) => deployment(`web-${index}`, REPLICAS)) },
    { expect: { kind: "Pod", count: count * REPLICAS, match: { status: { phase: "Running" } } } },
  ],
});

async function addNode(send, name) {
  const capacity = { cpu: "64", memory: "256Gi", pods: "110" };
  await send("POST", "/api/v1/nodes", { metadata: { name }, status: { capacity } });
  await send("PATCH", `/api/v1/nodes/${name}`, { spec: { taints: null } });
}

/** There is no kubelet, so a pod counts once it is bound. */
async function bindPods({ send, memory }) {
  const pods = (query) => send("GET", `/api/v1/namespaces/default/pods?limit=1${query}`);
  const accounts = () => send("GET", "/api/v1/namespaces/default/serviceaccounts");
  for (let index = 0; index < COUNT; index++) await addNode(send, `node-${index}`);
  // The controller manager makes this account as soon as it is at work.
  while ((await accounts()).items.length === 0) await sleep(100);

  const started = performance.now();
  for (let index = 0; index < COUNT; index++) {
    await send("POST", "/apis/apps/v1/namespaces/default/deployments", deployment(`web-${index}`, REPLICAS));
  }
  while ((await pods("")).metadata.remainingItemCount !== COUNT * REPLICAS - 1) await sleep(250);
  while ((await pods("&fieldSelector=spec.nodeName%3D")).items.length > 0) await sleep(250);
  return { ms: performance.now() - started, bytes: memory("VmHWM") };
}

export async function measure(scratch) {
  const real = await withControlPlane(join(scratch, "real"), ["--controllers"], bindPods);
  const ours = await timeScenario(podScenario(), scratch, 5);
  const large = await timeScenario(podScenario(10 * COUNT), scratch, 1);
  const huge = await timeScenario(podScenario(20 * COUNT), scratch, 1);
  return [
    race("50 Deployments of 100 pods on 50 nodes, whole process", ours.ms, real.ms, 20),
    footprint("the same, peak memory", ours.bytes, real.bytes, 300),
    tenfold("ten times the pods and nodes", ours.ms, large.ms),
    tenfold("the same, peak memory", ours.bytes, large.bytes, size),
    // A run that outgrew the heap would have thrown.
    {
      work: "100,000 pods on 1,000 nodes, whole process",
      orrery: `${duration(huge.ms)}, ${size(huge.bytes)}`,
      goal: "within Node's default heap",
      isMet: true,
    },
  ];
}
