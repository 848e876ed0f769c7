import { InputError } from "@orrery/model";
import type { Parsed } from "../arguments.ts";
import { defineCommand } from "../command.ts";
import { checkPaths } from "../crd-check/check.ts";
import { printReport } from "../crd-check/print.ts";
import { EXIT } from "../exit-status.ts";
import { printerFor, REPORTER_OPTION } from "../reporter-option.ts";

const HELP = `Usage: orrery crd check PATH... [OPTIONS]

Tells whether the API server would accept the CustomResourceDefinitions in files and folders, and
if not, where and why. For each CEL rule it shows the cost, what drives it and the largest bounds
that pass, and the list type to use if the rule only keeps items unique.

Options:
  --reporter NAME   pretty (the default) or json

Examples:
  orrery crd check widgets.yaml
  orrery crd check config/crd/bases
  orrery crd check charts/shop/crds --reporter json | jq '.definitions[].schemas[].share'

Exit status: 0 all are accepted, 1 one is refused, 2 a file cannot be read or there is no definition.`;

const OPTIONS = REPORTER_OPTION;

function crd({ values, positionals }: Parsed<typeof OPTIONS>): number {
  const [action, ...paths] = positionals;
  if (action !== "check" || paths.length === 0)
    throw new InputError("crd takes `check` and files or folders, as in: orrery crd check config/crd");
  const print = printerFor(values.reporter, printReport);

  const report = checkPaths(paths);
  print(report);
  if (report.errors.length > 0) return EXIT.wrongInput;
  return report.refused > 0 ? EXIT.failed : EXIT.held;
}

export const command = defineCommand({ help: HELP, options: OPTIONS, firstWords: () => ["check"], perform: crd });
