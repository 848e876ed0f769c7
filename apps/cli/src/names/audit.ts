import { audit } from "@orrery/lab";
import { InputError } from "@orrery/model";
import type { Parsed } from "../arguments.ts";
import { defineCommand } from "../command.ts";
import { EXIT } from "../exit-status.ts";
import { NAMING_OPTION, schemesOf } from "../naming-option.ts";
import { PLUGIN_OPTION, usingPlugins } from "../plugin-option.ts";
import { printerFor, REPORTER_OPTION } from "../reporter-option.ts";
import { printAudit } from "./audit-print.ts";

const HELP = `Usage: orrery names audit PATH... [OPTIONS]

Runs manifests in a simulated cluster and prints the names that controllers derive from them, each
with the characters it has to spare. Reports every name that collides, is too long or is invalid,
with the manifests that lead to it. A PATH is a file, a folder, or - for standard input.

Options:
  --naming SITE=SCHEME   name a site's objects by another scheme; may be repeated
  --plugin FILE          load a plugin, with its kinds, controllers and schemes; may be repeated
  --reporter NAME        pretty (the default) or json

Examples:
  orrery names audit manifests/
  helm template shop charts/shop | orrery names audit -
  orrery names audit manifests/ --naming statefulset.claim=name-hash

Exit status: 0 nothing is found, 1 there is a finding, 2 a manifest is bad (the rest are audited).`;

const OPTIONS = {
  ...PLUGIN_OPTION,
  ...NAMING_OPTION,
  ...REPORTER_OPTION,
} as const;

async function auditCommand({ positionals: paths, values }: Parsed<typeof OPTIONS>): Promise<number> {
  if (paths.length === 0) throw new InputError("names audit needs files, folders, or - for standard input");
  const print = printerFor(values.reporter, printAudit);

  const naming = schemesOf(values.naming ?? []);
  const report = await usingPlugins(values.plugin, (plugins) => audit(paths, naming, plugins));
  print(report);
  if (report.errors.length > 0) return EXIT.wrongInput;
  return report.findings.length > 0 ? EXIT.failed : EXIT.held;
}

export const command = defineCommand({ help: HELP, options: OPTIONS, perform: auditCommand });
