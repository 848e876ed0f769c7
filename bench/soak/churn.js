// Work that never uses a name twice and leaves nothing behind, so that whatever grows under it is a leak.
import { deployment } from "../deployment.js";

const MAPS = "/api/v1/namespaces/default/configmaps";
const deploymentsIn = (namespace) => `/apis/apps/v1/namespaces/${namespace}/deployments`;

/** Every resource that the churn changes, itself or through controllers. */
export const CHURNED = [
  "/api/v1/configmaps",
  "/api/v1/pods",
  "/api/v1/events",
  "/api/v1/namespaces",
  "/api/v1/serviceaccounts",
  "/apis/apps/v1/deployments",
  "/apis/apps/v1/replicasets",
  "/apis/batch/v1/jobs",
];

async function configMap(send, name) {
  await send("POST", MAPS, { metadata: { name }, data: { text: "x".repeat(1024) } });
  await send("PATCH", `${MAPS}/${name}`, { data: { patched: "yes" } });
  await send("DELETE", `${MAPS}/${name}`);
}

async function rollout(send, name) {
  const path = deploymentsIn("default");
  await send("POST", path, deployment(name, 2));
  await send("PATCH", `${path}/${name}`, { spec: { template: { metadata: { annotations: { restarted: "yes" } } } } });
  await send("DELETE", `${path}/${name}`);
}

async function job(send, name) {
  const template = { spec: { restartPolicy: "Never", containers: [{ name: "report", image: "report" }] } };
  const spec = { ttlSecondsAfterFinished: 0, template };
  await send("POST", "/apis/batch/v1/namespaces/default/jobs", { metadata: { name }, spec });
}

async function tenant(send, name) {
  await send("POST", "/api/v1/namespaces", { metadata: { name } });
  await send("POST", deploymentsIn(name), deployment("web", 1));
  await send("DELETE", `/api/v1/namespaces/${name}`);
}

const CLIENTS = [configMap, configMap, configMap, configMap, configMap, rollout, job, tenant];

/** Each client does its work under a name of its own, all at once. */
export const churn = (send, round) => Promise.all(CLIENTS.map((work, index) => work(send, `churn-${round}-${index}`)));
