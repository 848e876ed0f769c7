import { compareSchemes } from "@orrery/lab";
import { InputError } from "@orrery/model";
import { describeBadInput } from "@orrery/scenario";
import { choiceOption, integerOption, type Parsed } from "../arguments.ts";
import { defineCommand } from "../command.ts";
import { siteIds } from "../completion/sites.ts";
import { EXIT } from "../exit-status.ts";
import { PLUGIN_OPTION, usingPlugins } from "../plugin-option.ts";
import { oneLine, printError, printJson } from "../terminal.ts";
import { printMarkdown, printPretty } from "./compare-report.ts";

const MAX_SIZE = 5_000_000;

const HELP = `Usage: orrery names compare --site SITE [--schemes A,B,...] [PATH...] [OPTIONS]

Puts naming schemes side by side, on the names that manifests lead to or else on a seeded corpus.
Then it searches for inputs that break each scheme, and prints the smallest as a scenario.

Options:
  --site SITE       where the names are made; \`orrery names sites\` lists the sites
  --schemes A,B     names of schemes, or cel:EXPRESSION; all of the site's own unless given
  --size N          the size of the corpus (10000), and of the fleet for which chances are given
  --seed N          for the corpus and the search (1)
  --plugin FILE     load a plugin, with its sites and schemes; may be repeated
  --reporter NAME   pretty (the default), json or markdown

Examples:
  orrery names compare --site propagation.work --schemes upstream,name-hash --size 1000000
  orrery names compare --site statefulset.claim manifests/ --reporter markdown
  orrery names compare --site propagation.binding \\
    --schemes 'upstream,cel:truncate(sanitize(name), 40) + "-" + hash([group, kind, name])'

Exit status: 0 the schemes were compared, whatever was found; 2 the input or the call was wrong.`;

const OPTIONS = {
  ...PLUGIN_OPTION,
  site: { type: "string", suggest: siteIds },
  schemes: { type: "string" },
  size: { type: "string" },
  seed: { type: "string" },
  reporter: { type: "string", default: "pretty", choices: ["pretty", "json", "markdown"] },
} as const;

const PRINTERS = { pretty: printPretty, json: printJson, markdown: printMarkdown };

/** A comma in brackets or quotes belongs to an expression. */
function splitSchemes(list: string): string[] {
  const schemes = [];
  let [depth, start] = [0, 0];
  for (const { 0: token, index } of list.matchAll(/"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|[,()[\]{}]/gs)) {
    if ("([{".includes(token)) depth++;
    else if (")]}".includes(token)) depth--;
    else if (token === "," && depth === 0) {
      schemes.push(list.slice(start, index));
      start = index + 1;
    }
  }
  return [...schemes, list.slice(start)].map((scheme) => scheme.trim());
}

async function compare({ values, positionals }: Parsed<typeof OPTIONS>): Promise<number> {
  if (values.site === undefined)
    throw new InputError("compare needs a site, as in: orrery names compare --site propagation.binding");
  const print = PRINTERS[choiceOption("reporter", values.reporter, OPTIONS.reporter.choices)];
  const size = integerOption("--size", values.size, 1, MAX_SIZE);
  const seed = integerOption("--seed", values.seed) ?? 1;
  const schemes = values.schemes === undefined ? undefined : splitSchemes(values.schemes);

  const onProgress = (scheme: string, done: number, total: number) =>
    console.error(oneLine(`${scheme}: named ${done} of ${total}`));
  const options = { site: values.site, schemes, paths: positionals, seed, size, onProgress };
  const comparison = await usingPlugins(values.plugin, (plugins) => compareSchemes({ ...options, plugins }));
  print(comparison);
  for (const error of comparison.errors) printError(describeBadInput(error));
  return comparison.errors.length > 0 ? EXIT.wrongInput : EXIT.held;
}

export const command = defineCommand({ help: HELP, options: OPTIONS, perform: compare });
