import { InputError } from "@orrery/model";
import { LIMITS } from "@orrery/world";
import { integerOption, type Parsed, portOption } from "../arguments.ts";
import { defineCommand } from "../command.ts";
import { EXIT, exitStatusOf } from "../exit-status.ts";
import { REPORTERS } from "../reports/reporters.ts";
import { checkKubeconfigTarget } from "../serve/kubeconfig.ts";
import { openWorld } from "../serve/open-world.ts";
import { serveWorld } from "../serve/serve-world.ts";
import { oneLine } from "../terminal.ts";

const HELP = `Usage: orrery serve [SCENARIO] [OPTIONS]

Serves a live world to kubectl, helm or your own operator, on 127.0.0.1 with TLS and a random token.
With a scenario, the world is the one that its steps leave.

Options:
  --port N             listen on this port; by default, or with 0, on a free one
  --kubeconfig FILE    write the kubeconfig here once ready; by default to a temporary file
  --db FILE            keep the world in this file, and go on from it at the next start
  --nodes N            give each new cluster but a hub N nodes, unless the scenario says otherwise (default 3)
  --controllers LIST   run only these controllers, separated by commas, or none
  --speed N            let time run N times as fast as the wall clock (default 1); 0 is paused

Examples:
  orrery serve
  orrery serve fleet.yaml --kubeconfig fleet.kubeconfig --db fleet.db
  orrery serve --controllers lifecycle.garbage-collector,lifecycle.namespace-deletion --speed 0`;

const OPTIONS = {
  port: { type: "string" },
  kubeconfig: { type: "string" },
  db: { type: "string" },
  nodes: { type: "string" },
  controllers: { type: "string" },
  speed: { type: "string", default: "1" },
} as const;

function speedOf(written: string): number {
  if (/^\d{1,9}(\.\d+)?$/.test(written)) return Number(written);
  throw new InputError(`--speed takes a number such as 0, 0.5 or 60, not ${JSON.stringify(written)}`);
}

async function serve({ values, positionals }: Parsed<typeof OPTIONS>): Promise<number> {
  const { db, kubeconfig, controllers } = values;
  const [scenario, ...extra] = positionals;
  if (extra.length > 0) throw new InputError("serve takes one scenario at most");
  const port = portOption(values.port);
  const nodes = integerOption("--nodes", values.nodes, 0, LIMITS.nodes);
  const speed = speedOf(values.speed);
  if (kubeconfig !== undefined) checkKubeconfigTarget(kubeconfig);

  const names = controllers === "none" ? [] : controllers?.split(",").map((name) => name.trim());
  const { world, isResumed, result } = await openWorld({ scenario, db, nodes, controllers: names });
  if (isResumed) {
    const unused = scenario !== undefined || nodes !== undefined ? "; a scenario and --nodes only shape a new one" : "";
    console.log(oneLine(`Going on with the world in ${db}${unused}.`));
  }
  if (result) {
    const reporter = REPORTERS.pretty(1);
    reporter.progress?.(result, 1);
    reporter.finish([result], result.durationMs);
    if (result.status !== "passed") {
      world.close();
      return exitStatusOf([result]);
    }
  }
  await serveWorld(world, { port, speed, kubeconfig });
  return EXIT.held;
}

export const command = defineCommand({ help: HELP, options: OPTIONS, perform: serve });
