import { InputError, unknownName } from "@orrery/model";
import type { Command, Commands } from "../command.ts";
import { EXIT } from "../exit-status.ts";

const SUBCOMMANDS: Commands = new Map([
  ["audit", async () => (await import("../names/audit.ts")).command],
  ["compare", async () => (await import("../names/compare.ts")).command],
  ["sites", async () => (await import("../names/sites.ts")).command],
  ["kind", async () => (await import("../names/kind.ts")).command],
]);

const HELP = `Usage: orrery names SUBCOMMAND [OPTIONS]

The naming lab: the names that controllers build from other names, and what goes wrong with them.

Subcommands:
  audit PATH...    every name that manifests lead to, and what is wrong with them
  compare          put naming schemes side by side, and search for names that break them
  sites [SITE]     list the places where names are made, with their limits and schemes
  kind NAME...     weigh candidate names for a new API kind

\`orrery names SUBCOMMAND --help\` tells more.`;

async function names([name, ...args]: string[]): Promise<number> {
  if (name === undefined) throw new InputError(`names needs a subcommand: ${[...SUBCOMMANDS.keys()].join(", ")}`);
  if (name === "--help" || name === "-h") {
    console.log(HELP);
    return EXIT.held;
  }
  const load = SUBCOMMANDS.get(name);
  if (!load) throw new InputError(unknownName("subcommand", name, SUBCOMMANDS.keys()));
  return (await load()).run(args);
}

export const command: Command = { run: names, options: {}, subcommands: SUBCOMMANDS };
