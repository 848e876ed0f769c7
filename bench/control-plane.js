import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { clientOf } from "./client.js";

const controlPlane = (...args) =>
  execFileSync(join(import.meta.dirname, "../test/reference/control-plane"), args, { encoding: "utf8" }).trim();

/** From Linux's account of a process: `VmHWM` is its peak memory, `VmRSS` its present one. */
export function memoryOf(pid, field) {
  const status = readFileSync(`/proc/${pid}/status`, "utf8");
  return Number(new RegExp(`${field}:\\s*(\\d+)`).exec(status)[1]) * 1024;
}

/** Runs `work` against a real Kubernetes control plane that is started for it. */
export async function withControlPlane(folder, flags, work) {
  // Installing, the first time, is no part of booting.
  controlPlane("bin");
  const started = performance.now();
  const kubeconfig = controlPlane("up", folder, ...flags);
  const bootMs = performance.now() - started;
  try {
    const pids = readdirSync(folder)
      .filter((name) => name.endsWith(".pid"))
      .map((name) => readFileSync(join(folder, name), "utf8").trim());
    const memory = (field) => pids.reduce((sum, pid) => sum + memoryOf(pid, field), 0);
    return await work({ send: clientOf(JSON.parse(readFileSync(kubeconfig, "utf8"))), bootMs, memory });
  } finally {
    controlPlane("down", folder);
  }
}
