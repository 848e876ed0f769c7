import { constants } from "node:os";
import { FAULT_TYPES, type FaultType } from "@orrery/lab";
import { counted, InputError } from "@orrery/model";
import { choiceOption, integerOption, type Parsed } from "../arguments.ts";
import { defineCommand } from "../command.ts";
import { EXIT, exitStatusOf } from "../exit-status.ts";
import { checkOutFile } from "../explore/finding-files.ts";
import { printReport } from "../explore/print.ts";
import { showProgress } from "../explore/progress.ts";
import { reportOf, type SweepReport } from "../explore/report.ts";
import { Sweep } from "../explore/sweep.ts";
import { Interruption } from "../interruption.ts";
import { NAMING_OPTION, namingOf } from "../naming-option.ts";
import { printerFor, REPORTER_OPTION } from "../reporter-option.ts";
import { shardOf } from "../shard.ts";
import { scenariosIn } from "../suite/select.ts";
import { printError } from "../terminal.ts";

const DEFAULT_RUNS = 200;

const HELP = `Usage: orrery explore SCENARIO... [OPTIONS]

Runs the scenarios in files and folders under many orderings and faults. What fails is shrunk to the fewest
disturbances, told as a story, and saved for \`orrery run --replay\`.

Options:
  --runs N               how often to run each scenario; the default is ${DEFAULT_RUNS}
  --faults LIST          some of ${FAULT_TYPES.join(",")} (the default is all), or none to reorder only
  --out FILE             save the smallest finding here; the others go into a folder .orrery
  --grep TEXT            only scenarios whose name contains TEXT
  --seed N               use this seed in place of each scenario's own
  --naming SITE=SCHEME   name a site's objects by another scheme, or by cel:EXPRESSION; may be repeated
  --reporter NAME        pretty (the default) or json
  --jobs N               run on N threads; the results are the same
  --shard I/N            make only the Ith of N parts of the runs, I from 1

Examples:
  orrery explore first.yaml --out finding.json
  orrery run first.yaml --replay finding.json --trace trace.db
  orrery explore scenarios --faults lag,crash --runs 10000 --jobs 4 --shard 2/8`;

const OPTIONS = {
  runs: { type: "string" },
  faults: { type: "string", default: FAULT_TYPES.join(","), choices: [...FAULT_TYPES, "none"], isList: true },
  out: { type: "string" },
  grep: { type: "string" },
  seed: { type: "string" },
  ...NAMING_OPTION,
  ...REPORTER_OPTION,
  jobs: { type: "string" },
  shard: { type: "string" },
} as const;

/** In one order, so that `lag,crash` and `crash,lag` make the same runs. */
function faultsOf(written: string): FaultType[] {
  const chosen = written.split(",").map((name) => choiceOption("fault", name.trim(), OPTIONS.faults.choices));
  if (chosen.includes("none") && chosen.length > 1) throw new InputError("--faults takes a list or none, not both");
  return FAULT_TYPES.filter((type) => chosen.includes(type));
}

/** Returns the signal that cut it short, if one did. A first signal is caught from then on too, so findings are saved whole. */
async function carryOut(sweep: Sweep): Promise<NodeJS.Signals | undefined> {
  const hideProgress = showProgress(sweep);
  const interruption = new Interruption(() => {
    hideProgress();
    printError("winding up with what was found so far; a second Ctrl-C ends it at once");
  });
  try {
    await sweep.run(interruption.signal);
    const { received } = interruption;
    await sweep.shrink();
    return received;
  } finally {
    hideProgress();
    await sweep.close();
  }
}

function statusOfSweep({ scenarios, findings }: SweepReport, out?: string, signal?: NodeJS.Signals): number {
  if (out !== undefined && findings[0]?.unsaved !== undefined) return EXIT.wrongInput;
  const status = exitStatusOf(scenarios);
  // Runs that were not made have not held. This is the status that a shell gives for a signal.
  return status === EXIT.held && signal ? 128 + constants.signals[signal] : status;
}

async function explore({ values, positionals: paths }: Parsed<typeof OPTIONS>): Promise<number> {
  if (paths.length === 0) throw new InputError("explore needs a scenario file or a folder");
  const print = printerFor(values.reporter, printReport);
  const runs = integerOption("--runs", values.runs, 1) ?? DEFAULT_RUNS;
  const shard = shardOf(values.shard);
  if (shard.index > runs)
    throw new InputError(`shard ${values.shard} is empty: the sweep has only ${counted(runs, "run")}`);
  if (values.out !== undefined) checkOutFile(values.out);
  const options = {
    runs,
    shard,
    jobs: integerOption("--jobs", values.jobs, 1) ?? 1,
    faults: faultsOf(values.faults),
    seed: integerOption("--seed", values.seed),
    naming: values.naming && namingOf(values.naming, paths),
  };

  const started = performance.now();
  const sweep = new Sweep(scenariosIn(paths, values.grep), options);
  const signal = await carryOut(sweep);
  const durationMs = Math.round(performance.now() - started);
  const report = reportOf(sweep, values.out, { interrupted: signal !== undefined, durationMs });
  print(report);
  return statusOfSweep(report, values.out, signal);
}

export const command = defineCommand({ help: HELP, options: OPTIONS, perform: explore });
