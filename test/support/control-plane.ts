// Real Kubernetes on loopback, for the tests of one file.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll } from "vitest";
import { send } from "./http-client.ts";

const SCRIPT = join(import.meta.dirname, "../reference/control-plane");

const output = (program: string, ...args: string[]) => execFileSync(program, args, { encoding: "utf8" }).trim();

/** The path of kubectl or helm. */
export const realProgram = (name: string) => join(output(SCRIPT, "bin"), name);

/** It is up before the file's first test, and gone after its last. `flags` are those of `control-plane up`. */
export function realControlPlane(...flags: string[]) {
  const home = mkdtempSync(join(tmpdir(), "orrery-"));
  const kubeconfig = join(home, "kubeconfig");

  beforeAll(() => void output(SCRIPT, "up", home, ...flags));
  afterAll(() => {
    output(SCRIPT, "down", home);
    rmSync(home, { recursive: true, force: true });
  });

  function server() {
    const { clusters, users } = JSON.parse(readFileSync(kubeconfig, "utf8"));
    return { base: clusters[0].cluster.server, token: users[0].user.token };
  }

  return {
    kubeconfig,
    server,
    kubectl: (...args: string[]) => output(realProgram("kubectl"), "--kubeconfig", kubeconfig, ...args),

    /** The body of the answer, whatever its status. */
    async send(method: string, path: string, body: unknown, type = "application/json") {
      return (await send(server(), { method, path, body, contentType: type })).body;
    },
  };
}
