import { describeSites, type SiteReport } from "@orrery/lab";
import { InputError } from "@orrery/model";
import { choiceOption, parseArguments } from "../arguments.ts";
import type { Command } from "../command.ts";
import { siteIds } from "../completion/sites.ts";
import { EXIT } from "../exit-status.ts";
import { PLUGIN_OPTION, usingPlugins } from "../plugin-option.ts";
import { columns, printJson, styled } from "../terminal.ts";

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
  reporter: { type: "string", default: "pretty", choices: ["pretty", "json"] },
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

async function sites(args: string[]): Promise<number> {
  const parsed = parseArguments(args, OPTIONS, HELP);
  if (!parsed) return EXIT.held;
  if (parsed.positionals.length > 1) throw new InputError("names sites takes one site at most");
  const asJson = choiceOption("reporter", parsed.values.reporter, OPTIONS.reporter.choices) === "json";

  const found = await usingPlugins(parsed.values.plugin, (plugins) => describeSites(parsed.positionals[0], plugins));
  if (asJson) printJson({ sites: found });
  else console.log(found.map((site) => siteLines(site).join("\n")).join("\n\n"));
  return EXIT.held;
}

export const command: Command = { run: sites, options: OPTIONS, firstWords: siteIds };
