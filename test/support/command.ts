// Runs the built command as a user would: in a process of its own, in a folder of its own.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";

export const CHECKOUT = join(import.meta.dirname, "../..");

export interface Outcome {
  readonly status: number | null;
  readonly signal: NodeJS.Signals | null;
  readonly stdout: string;
  readonly stderr: string;
}

/** A process, which is ended with the test at the latest. */
export class Running {
  readonly output = { stdout: "", stderr: "" };
  readonly ended: Promise<Outcome>;

  constructor(readonly child: ChildProcess) {
    child.stdout.setEncoding("utf8").on("data", (text) => (this.output.stdout += text));
    child.stderr.setEncoding("utf8").on("data", (text) => (this.output.stderr += text));
    this.ended = once(child, "close").then(([status, signal]) => ({ status, signal, ...this.output }));
    onTestFinished(() => void child.kill("SIGKILL"));
  }

  /** Waits until the text has appeared so many times. */
  async printed(stream: "stdout" | "stderr", text: string, times = 1): Promise<void> {
    while (this.output[stream].split(text).length <= times) {
      const next = await Promise.race([once(this.child[stream], "data"), this.ended]);
      if ("status" in next) throw new Error(`it ended without printing "${text}":\n${next.stdout}${next.stderr}`);
    }
  }
}

/** A temporary folder, which is removed after the test. */
export class Folder {
  readonly path = mkdtempSync(join(tmpdir(), "orrery-"));

  constructor(files: Record<string, string> = {}) {
    onTestFinished(() => rmSync(this.path, { recursive: true, force: true }));
    for (const [name, text] of Object.entries(files)) this.write(name, text);
  }

  at(name: string): string {
    return join(this.path, name);
  }

  write(name: string, text: string): void {
    mkdirSync(dirname(this.at(name)), { recursive: true });
    writeFileSync(this.at(name), text);
  }

  read(name: string): string {
    return readFileSync(this.at(name), "utf8");
  }

  /** Starts any program here. */
  spawn(program: string, args: string[], env: NodeJS.ProcessEnv = {}): Running {
    return new Running(spawn(program, args, { cwd: this.path, env: { ...process.env, ...env } }));
  }

  start(args: string[], env?: NodeJS.ProcessEnv): Running {
    return this.spawn(process.execPath, [join(CHECKOUT, "bin/orrery.js"), ...args], env);
  }

  orrery(...args: string[]): Promise<Outcome> {
    return this.start(args).ended;
  }

  /** Runs a script in which `orrery` is the built command. */
  shell(script: string, env?: NodeJS.ProcessEnv): Promise<Outcome> {
    const defined = `orrery() { "$NODE" "$ORRERY" "$@"; }\n${script}`;
    const paths = { NODE: process.execPath, ORRERY: join(CHECKOUT, "bin/orrery.js") };
    return this.spawn("sh", ["-c", defined], { ...env, ...paths }).ended;
  }

  /** With `--reporter json`. Throws unless standard output is one JSON document. */
  async json(...args: string[]) {
    const outcome = await this.orrery(...args, "--reporter", "json");
    return { ...outcome, report: JSON.parse(outcome.stdout) };
  }
}
