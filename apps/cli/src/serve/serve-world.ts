import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { type Access, listen, LiveWorld } from "@orrery/http";
import { formatTime } from "@orrery/model";
import { located, pluginErrorOf, withPlace } from "@orrery/scenario";
import type { Warning, World } from "@orrery/world";
import { untilStopped } from "../interruption.ts";
import { optimizeSooner } from "../optimizer.ts";
import { pluginErrorLines } from "../reports/failure-lines.ts";
import { printError, sanitized } from "../terminal.ts";
import { listenForPage } from "../ui/listen.ts";
import { banner } from "./banner.ts";
import { refreshKubeconfig, writeKubeconfig } from "./kubeconfig.ts";

export interface ServeOptions {
  readonly port: number;
  readonly speed: number;
  /** By default a temporary file, which goes with the server. */
  readonly kubeconfig?: string;
}

function temporaryKubeconfig(): string {
  const folder = mkdtempSync(join(tmpdir(), "orrery-"));
  process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
  return join(folder, "kubeconfig");
}

/** Gives the kubeconfig a context for each cluster that joins the world, and takes away those of clusters that leave. */
function keepCurrent(file: string, access: Access, live: LiveWorld, tell: (news: string) => void): void {
  let isDue = false;
  function refresh(): void {
    isDue = false;
    try {
      refreshKubeconfig(file, access);
    } catch (error) {
      tell(`${file} cannot be rewritten: ${(error as Error).message}`);
    }
  }
  live.world.fleet.links.changes.subscribe(() => {
    if (!isDue) live.nextCommit().then(refresh, refresh);
    isDue = true;
  });
}

/** Serves until it is stopped, and closes the world. Throws if the database fails. */
export async function serveWorld(world: World, { port, speed, kubeconfig }: ServeOptions): Promise<void> {
  const stop = new AbortController();
  const stopped = Promise.race([untilStopped(), once(stop.signal, "abort")]);
  let failure: Error | undefined;

  // A controller that meets a limit meets it again at every retry.
  const told = new Set<string>();
  function tell(news: string): void {
    if (!told.has(news)) printError(news);
    told.add(news);
  }
  world.warnings.fresh.subscribe(({ object, message }: Warning) => tell(`${object}: ${message}`));
  world.pluginErrors.fresh.subscribe((thrown) => tell(pluginErrorLines(pluginErrorOf(thrown)).join("\n")));

  const live = new LiveWorld(world, {
    speed,
    onHalt: (error) => tell(withPlace(located(error)).message),
    onFailure(error) {
      failure = error;
      stop.abort();
    },
  });
  let server, page;
  try {
    page = await listenForPage({ type: "live", live }, 0);
    server = await listen(live, port, page.url);
    const file = kubeconfig ?? temporaryKubeconfig();
    writeKubeconfig(file, server);
    keepCurrent(file, server, live, tell);
    optimizeSooner();
    const clock = { time: formatTime(world.now()), speed };
    console.log(sanitized(banner(server, page.url, file, clock, world.cluster().spec.hub)));
    await stopped;
  } finally {
    live.close();
    // The requests that were waiting on the world get their answers before their connections are closed.
    await setImmediate();
    await page?.close();
    await server?.close();
  }
  if (failure) throw failure;
}
