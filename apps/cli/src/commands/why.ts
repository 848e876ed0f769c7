import { explain, type Explanation, type Question } from "@orrery/history";
import { InputError } from "@orrery/model";
import { openTrace } from "@orrery/store";
import { World } from "@orrery/world";
import type { Parsed } from "../arguments.ts";
import { defineCommand } from "../command.ts";
import { EXIT } from "../exit-status.ts";
import { printerFor, REPORTER_OPTION } from "../reporter-option.ts";
import { printExplanations } from "../why/print.ts";

const HELP = `Usage: orrery why TRACE KIND/NAME [OPTIONS]

Shows the chain of causes that led to an object, how it got its name, and what became of it.
Under a change it says what the writer's cache held beside the truth, and which faults were in force.
TRACE is a file that \`orrery run --trace\` wrote. NAME may have * and ?.

Options:
  -n, --namespace NAME   look only in this namespace
  --cluster NAME         look only in this cluster
  --reporter NAME        pretty (the default) or json

Examples:
  orrery why trace.db rs/web-64c966cf88
  orrery why trace.jsonl 'pod/web-*' --namespace shop`;

const OPTIONS = {
  namespace: { type: "string", short: "n" },
  cluster: { type: "string" },
  ...REPORTER_OPTION,
} as const;

function explainFrom(trace: string, question: Question): Explanation[] {
  const log = openTrace(trace);
  try {
    return explain(log, question, new World({ clusters: {} }).fleet.kinds);
  } catch (error) {
    // Damage deep in a file shows only when that part is read.
    throw error instanceof InputError
      ? error
      : new InputError(`${trace} cannot be read as a trace: ${(error as Error).message}`);
  } finally {
    log.close();
  }
}

function why({ values, positionals }: Parsed<typeof OPTIONS>): number {
  const { namespace, cluster, reporter } = values;
  const [trace, subject = "", ...extra] = positionals;
  const [, kind, name] = /^([^/]+)\/(.+)$/.exec(subject) ?? [];
  if (!trace || !kind || !name || extra.length > 0) {
    throw new InputError("why takes a trace and KIND/NAME, as in: orrery why trace.db deployment/web");
  }
  const print = printerFor(reporter, printExplanations);

  print({ objects: explainFrom(trace, { kind, name, namespace, cluster }) });
  return EXIT.held;
}

export const command = defineCommand({ help: HELP, options: OPTIONS, perform: why });
