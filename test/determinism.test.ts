import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Folder } from "./support/command.ts";
import { webScenario } from "./support/scenarios.ts";

// It crosses the start of summer time in New York, and has names that Danish and Turkish sort or fold differently.
const SCENARIO = `start: 2026-03-08T06:59:00Z
pods: [{image: "report:*", startAfter: 2s, runFor: 90s, exitCode: 1}]
${webScenario(
  "a busy day",
  ...["aa", "ab", "z", "i"].map(
    (name) => `apply: {apiVersion: v1, kind: Service, metadata: {name: ${name}, labels: {I: a, aa: b, z: c}},
      spec: {type: NodePort, selector: {app: web}, ports: [{port: 80}]}}`,
  ),
  `apply: {apiVersion: batch/v1, kind: Job, metadata: {name: report}, spec: {parallelism: 2, backoffLimit: 3,
      template: {spec: {restartPolicy: Never, containers: [{name: main, image: "report:1"}]}}}}`,
  "scale: {kind: Deployment, name: web, replicas: 12}",
  `patch: {kind: Deployment, name: web, strategic: {spec: {template: {spec: {containers: [{name: nginx, image: "nginx:2"}]}}}}}`,
  "delete: {kind: Pod, selector: app=web, limit: 3}",
  "advance: 1h",
  "delete: {kind: Service, limit: 2}",
  "delete: {kind: Deployment, name: web, cascade: foreground}",
  "expect: {kind: Pod, selector: app=web, count: 0}",
)}`;

async function digestOf(trace, seed, TZ, LANG) {
  const folder = new Folder({ "a.yaml": SCENARIO });
  const running = folder.start(["run", folder.at("a.yaml"), "--seed", seed, "--trace", trace], {
    TZ,
    LANG,
    LC_ALL: LANG,
  });
  expect(await running.ended).toMatchObject({ status: 0, stdout: expect.stringContaining("1 passed") });
  return createHash("sha256")
    .update(readFileSync(folder.at(trace)))
    .digest("hex");
}

test.each(["trace.db", "trace.jsonl"])(
  "%s depends on the seed, and not on process, zone or language",
  async (trace) => {
    const [plain, danish, turkish, reseeded] = await Promise.all([
      digestOf(trace, "7", "UTC", "C"),
      digestOf(trace, "7", "America/New_York", "da_DK.UTF-8"),
      digestOf(trace, "7", "Asia/Kathmandu", "tr_TR.UTF-8"),
      digestOf(trace, "8", "UTC", "C"),
    ]);

    expect([danish, turkish]).toEqual([plain, plain]);
    expect(reseeded).not.toBe(plain);
  },
);
