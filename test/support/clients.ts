// Real Kubernetes programs, pointed at an `orrery serve` of the test's own.
import { expect } from "vitest";
import { Folder } from "./command.ts";
import { realProgram } from "./control-plane.ts";
import { startServer } from "./serve.ts";

export async function clients(files: Record<string, string> = {}, serveArguments: string[] = []) {
  const folder = new Folder(files);
  const { kubeconfig, running: server } = await startServer(serveArguments, folder);
  // Whatever the programs cache or remember stays in the test's folder.
  const home = folder.at("home");
  const env = {
    KUBECONFIG: kubeconfig,
    HOME: home,
    KUBECACHEDIR: home,
    XDG_CACHE_HOME: home,
    XDG_CONFIG_HOME: home,
    XDG_DATA_HOME: home,
  };

  /** A command line is split at spaces. Arguments after it are passed whole. */
  function start(line: string, ...rest: string[]) {
    const [program, ...args] = line.split(" ");
    return folder.spawn(realProgram(program), [...args, ...rest], env);
  }

  /** The output of a command that must succeed without a warning. */
  async function run(line: string, ...rest: string[]) {
    const { status, stdout, stderr } = await start(line, ...rest).ended;
    expect({ status, stderr }, line).toEqual({ status: 0, stderr: "" });
    return stdout.trim();
  }

  const get = async (what: string) => JSON.parse(await run(`kubectl get ${what} -o json`));
  return { folder, kubeconfig, server, start, run, get };
}
