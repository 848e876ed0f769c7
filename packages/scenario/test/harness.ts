import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { discover, runScenario } from "../src/index.ts";

/** A folder with these files, which is removed when the test ends. */
export function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), "orrery-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export async function runAll(path, options = {}) {
  const results = [];
  for (const entry of discover([path])) results.push(await runScenario(entry, options));
  return results;
}

/** Runs the text of a scenario, which can apply `web.yaml` and the files given. */
export async function run(text, files = {}, options = {}) {
  const folder = folderWith({ "scenario.yaml": text, "web.yaml": deployment("web"), ...files });
  const [result] = await runAll(join(folder, "scenario.yaml"), options);
  return result;
}

export async function passes(text, files = {}) {
  const result = await run(text, files);
  expect(result.failure).toBeUndefined();
  return result;
}

const endsAs =
  (status) =>
  async (text, message, files = {}) => {
    const result = await run(text, files);
    expect(result.failure?.message ?? "it passed").toMatch(message);
    expect(result.status).toBe(status);
    expect(result.failure.stack).toBeUndefined();
    return result.failure;
  };

/** Exit status 1. */
export const fails = endsAs("failed");
/** Exit status 2. */
export const isRefused = endsAs("error");

/** A scenario with a step on each line, the first on line 2. */
export const steps = (...lines) => `steps:\n${lines.map((line) => `  - ${line}\n`).join("")}`;

export const deployment = (name, replicas = 3) => `apiVersion: apps/v1
kind: Deployment
metadata: {name: ${name}}
spec:
  replicas: ${replicas}
  selector: {matchLabels: {app: ${name}}}
  template:
    metadata: {labels: {app: ${name}}}
    spec:
      containers: [{name: nginx, image: nginx}]
`;

export const configMap = (name, rest = "", metadata = "") =>
  `{apiVersion: v1, kind: ConfigMap, metadata: {name: "${name}", ${metadata}}, ${rest}}`;

export const WEB = "apply: web.yaml";
export const A_CHECK = "expect: {kind: Node}";
