// Real Kubernetes on loopback, for the tests of one file.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { request } from "node:https";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { afterAll, beforeAll } from "vitest";

const SCRIPT = join(import.meta.dirname, "../reference/control-plane");

const output = (program: string, ...args: string[]) => execFileSync(program, args, { encoding: "utf8" }).trim();

/** It is up before the file's first test, and gone after its last. `flags` are those of `control-plane up`. */
export function realControlPlane(...flags: string[]) {
  const home = mkdtempSync(join(tmpdir(), "orrery-"));
  const kubeconfig = join(home, "kubeconfig");

  beforeAll(() => void output(SCRIPT, "up", home, ...flags));
  afterAll(() => {
    output(SCRIPT, "down", home);
    rmSync(home, { recursive: true, force: true });
  });

  return {
    kubeconfig,
    kubectl: (...args: string[]) => output(join(output(SCRIPT, "bin"), "kubectl"), "--kubeconfig", kubeconfig, ...args),

    /** The body of the answer, whatever its status. */
    async send(method: string, path: string, body: unknown, type = "application/json") {
      const { clusters, users } = JSON.parse(readFileSync(kubeconfig, "utf8"));
      const headers = { authorization: `Bearer ${users[0].user.token}`, "content-type": type };
      const sent = request(clusters[0].cluster.server + path, { method, headers, rejectUnauthorized: false });
      const [response] = await once(sent.end(JSON.stringify(body)), "response");
      return json(response);
    },
  };
}
