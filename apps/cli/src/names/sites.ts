import { describeSites, type SiteReport } from "@orrery/lab";
import { InputError } from "@orrery/model";
import type { Parsed } from "../arguments.ts";
import { defineCommand } from "../command.ts";
import { siteIds } from "../completion/sites.ts";
import { EXIT } from "../exit-status.ts";
import { PLUGIN_OPTION, usingPlugins } from "../plugin-option.ts";
import { printerFor, REPORTER_OPTION } from "../reporter-option.ts";
import { columns, styled } from "../terminal.ts";

const HELP = `Usage: orrery names sites [SITE] [OPTIONS]

Lists the places where a controller makes up a name. For each it shows the limit on the name, the
inputs that a scheme sees with an example of each, and the name that each scheme gives to that example.

Options:
  --plugin FILE     load a plugin, with its sites and schemes; may be repeated
  --reporter NAME   pretty (the default) or json

Examples:
  orrery names sites
  orrery names sites propagation.binding
  orrery names sites --reporter json | jq -r '.sites[].id'`;

const OPTIONS = {
  ...PLUGIN_OPTION,
  ...REPORTER_OPTION,
} as const;

function siteLines({ id, description, kind, inputs, limit, example, schemes }: SiteReport): string[] {
  const inputRows = Object.entries(inputs).map(([input, meaning], index) => [
    index === 0 ? "inputs" : "",
    input,
    JSON.stringify(example[input]),
    meaning,
  ]);
  const schemeRows = schemes.map((scheme, index) => [index === 0 ? "schemes" : "", scheme.id, scheme.name]);
  const lines = [
    `names    ${kind}: a ${limit.syntax} of at most ${limit.maxLength} characters`,
    ...columns(inputRows.map(([label = "", ...cells]) => [label.padEnd("schemes".length), ...cells])),
    ...columns(schemeRows),
  ];
  return [`${styled("bold", id)}: ${description}`, ...lines.map((line) => `  ${line}`)];
}

const printSites = ({ sites }: { sites: readonly SiteReport[] }): void =>
  console.log(sites.map((site) => siteLines(site).join("\n")).join("\n\n"));

async function listSites({ values, positionals }: Parsed<typeof OPTIONS>): Promise<number> {
  if (positionals.length > 1) throw new InputError("names sites takes one site at most");
  const print = printerFor(values.reporter, printSites);

  print({ sites: await usingPlugins(values.plugin, (plugins) => describeSites(positionals[0], plugins)) });
  return EXIT.held;
}

export const command = defineCommand({ help: HELP, options: OPTIONS, firstWords: siteIds, perform: listSites });
