import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { median, repeated, tenfold } from "../figures.js";
import { COMMAND } from "../orrery.js";

const OBJECTS = 10_000;

/** Five objects, three of which lead to names. */
function application(index) {
  const [name, namespace] = [`app-${index}`, `team-${Math.floor(index / 20)}`];
  const object = (apiVersion, kind, rest) => ({ apiVersion, kind, metadata: { name, namespace }, ...rest });
  const containers = [{ name: "main", image: "app:1" }];
  const pods = (role) => ({
    selector: { matchLabels: { name, role } },
    template: { metadata: { labels: { name, role } }, spec: { containers } },
  });
  const claim = {
    metadata: { name: "data" },
    spec: { accessModes: ["ReadWriteOnce"], resources: { requests: { storage: "1Gi" } } },
  };
  const jobTemplate = { spec: { template: { spec: { containers, restartPolicy: "Never" } } } };
  return [
    object("v1", "ConfigMap", { data: { mode: "fast" } }),
    object("v1", "Service", { spec: { clusterIP: "None", selector: { name } } }),
    object("apps/v1", "Deployment", { spec: { replicas: 2, ...pods("web") } }),
    object("apps/v1", "StatefulSet", { spec: { replicas: 3, ...pods("db"), volumeClaimTemplates: [claim] } }),
    object("batch/v1", "CronJob", { spec: { schedule: `${index % 60} 3 * * *`, jobTemplate } }),
  ];
}

async function timeAudit(objects, scratch, times) {
  const file = join(scratch, "manifests.yaml");
  const manifests = Array.from({ length: objects / 5 }, (_, index) => application(index)).flat();
  writeFileSync(file, manifests.map((manifest) => JSON.stringify(manifest)).join("\n---\n"));
  const runs = await repeated(times, () => {
    const started = performance.now();
    const { status } = spawnSync(process.execPath, [COMMAND, "names", "audit", file], { stdio: "ignore" });
    if (status !== 0) throw new Error(`the audit of ${objects} objects ended with ${status}`);
    return performance.now() - started;
  });
  return median(runs);
}

export async function measure(scratch) {
  const small = await timeAudit(OBJECTS / 10, scratch, 3);
  return [tenfold("auditing 10,000 objects, whole process", small, await timeAudit(OBJECTS, scratch, 1))];
}
