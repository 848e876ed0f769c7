import { type Clash, type Completion, type KindReport, type WeighedKind, weighKinds } from "@orrery/lab";
import { counted, firstFew, InputError } from "@orrery/model";
import { describeBadInput } from "@orrery/scenario";
import type { Parsed } from "../arguments.ts";
import { defineCommand } from "../command.ts";
import { EXIT } from "../exit-status.ts";
import { printerFor, REPORTER_OPTION } from "../reporter-option.ts";
import { columns, oneLine, printError, styled } from "../terminal.ts";

const HELP = `Usage: orrery names kind NAME... [OPTIONS]

Weighs candidate names for a new API kind: the plural and URL path, clashes with the kinds that are
served, the letters to type before kubectl completes it, and what it costs in names built from it.

Options:
  --group GROUP     the API group of the new kind; example.com by default
  --crds PATH       a file or folder with CustomResourceDefinitions of your own; may be repeated
  --reporter NAME   pretty (the default) or json

Examples:
  orrery names kind Replicator Supervisor ReplicaSet ReplicationController
  orrery names kind Backup Snapshot --group shop.example --crds config/crd

Exit status: 0 all are free, 1 one is invalid or clashes, 2 the call is wrong or a file cannot be read.`;

const OPTIONS = {
  group: { type: "string", default: "example.com" },
  crds: { type: "string", multiple: true },
  ...REPORTER_OPTION,
} as const;

const EFFECTS = { refused: "taken in this group", ambiguous: "kubectl needs the group to tell them apart" };

function clashText({ name, as, resource, effect, file, line }: Clash): string {
  return `${name} is the ${as} of ${resource}${file ? ` (${file}:${line})` : ""}: ${EFFECTS[effect]}`;
}

function completionText({ letters, prefix, against }: Completion): string {
  const others = firstFew(against, 2);
  if (letters === undefined) return `never unique, because of ${others}`;
  return `${counted(letters, "letter")}, "${prefix}"${others && `, to get past ${others}`}`;
}

function weighedRows(candidate: WeighedKind): string[][] {
  const { guessedPlural, path, clashes, completion, costs } = candidate;
  const guess = guessedPlural ? `, but client-go's fake clients guess ${guessedPlural}` : "";
  return [
    ["plural", candidate.plural + guess],
    ["path", path],
    ...(clashes.length > 0 ? clashes.map(clashText) : ["none"]).map((text) => ["clash", text]),
    ["completion", completionText(completion)],
    ...costs.map(({ site, example, longestName }) => [site, `${example}: fits names of up to ${longestName}`]),
  ];
}

function printReport({ candidates, errors }: KindReport): void {
  const blocks = candidates.map((candidate) => {
    const rows = candidate.valid ? weighedRows(candidate) : [["invalid", candidate.fault]];
    return [styled("bold", candidate.kind), ...columns(rows).map((line) => `  ${oneLine(line)}`)].join("\n");
  });
  console.log(blocks.join("\n\n"));
  for (const error of errors) printError(describeBadInput(error));
}

function kind({ positionals, values }: Parsed<typeof OPTIONS>): number {
  if (positionals.length === 0) throw new InputError("names kind needs a name, as in: orrery names kind Replicator");
  const print = printerFor(values.reporter, printReport);

  const report = weighKinds(positionals, values.group, values.crds);
  print(report);
  if (report.errors.length > 0) return EXIT.wrongInput;
  return report.candidates.every((each) => each.valid && each.clashes.length === 0) ? EXIT.held : EXIT.failed;
}

export const command = defineCommand({ help: HELP, options: OPTIONS, perform: kind });
