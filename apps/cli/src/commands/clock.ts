import { existsSync } from "node:fs";
import { delimiter } from "node:path";
import type { ClockReading } from "@orrery/http";
import { InputError, parseDuration } from "@orrery/model";
import { choiceOption, type Parsed } from "../arguments.ts";
import { defineCommand } from "../command.ts";
import { EXIT } from "../exit-status.ts";
import { askServer } from "../serve/ask-server.ts";
import { describeClock } from "../serve/banner.ts";
import { type ServerAccess, serverIn } from "../serve/kubeconfig.ts";
import { oneLine } from "../terminal.ts";

const HELP = `Usage: orrery clock [pause | resume | advance DURATION] [--kubeconfig FILE]

Steers the clock of a running \`orrery serve\`, and prints its time. An advance ends when the
controllers have done all that fell due on the way. The server is the one in the kubeconfig
that it wrote: FILE, or else $KUBECONFIG.

Examples:
  orrery clock
  orrery clock pause
  orrery clock advance 1h30m`;

const ACTIONS = ["pause", "resume", "advance"] as const;
const OPTIONS = { kubeconfig: { type: "string" } } as const;

function findServer(named: string | undefined): ServerAccess {
  const files = named === undefined ? (process.env.KUBECONFIG ?? "").split(delimiter).filter(existsSync) : [named];
  const server = files.map(serverIn).find(Boolean);
  if (server) return server;
  const fault =
    files.length > 0 ? `${files.join(", ")} was not written by \`orrery serve\`` : "there is no server to ask";
  throw new InputError(`${fault}; export the KUBECONFIG that the server printed, or give --kubeconfig`);
}

function routeOf([word, ...rest]: string[]): { method: string; path: string } {
  if (word === undefined) return { method: "GET", path: "" };
  const action = choiceOption("clock action", word, ACTIONS);
  const [duration = ""] = rest;
  if (rest.length !== (action === "advance" ? 1 : 0)) {
    throw new InputError(
      `${action} takes ${action === "advance" ? "one duration, such as 90s, 1h30m or 7d" : "nothing"}`,
    );
  }
  return { method: "POST", path: action === "advance" ? `/advance?by=${parseDuration(duration)}ms` : `/${action}` };
}

async function clock({ values, positionals }: Parsed<typeof OPTIONS>): Promise<number> {
  const { method, path } = routeOf(positionals);
  const answer = await askServer(findServer(values.kubeconfig), method, `clock${path}`);
  console.log(oneLine(describeClock(answer as ClockReading)));
  return EXIT.held;
}

export const command = defineCommand({ help: HELP, options: OPTIONS, firstWords: () => ACTIONS, perform: clock });
