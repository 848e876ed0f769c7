import { InputError } from "@orrery/model";
import { choiceOption, integerOption, type Parsed } from "../arguments.ts";
import { defineCommand } from "../command.ts";
import { exitStatusOf } from "../exit-status.ts";
import { NAMING_OPTION, namingOf } from "../naming-option.ts";
import { REPORTERS } from "../reports/reporters.ts";
import { shardOf } from "../shard.ts";
import { runSuite, type SuiteOptions } from "../suite/suite.ts";
import { checkTraceFile } from "../suite/trace.ts";

const HELP = `Usage: orrery run PATH... [OPTIONS]

Runs the scenarios in files and folders.

Options:
  --grep TEXT            only scenarios whose name contains TEXT
  --seed N               use this seed in place of each scenario's own
  --naming SITE=SCHEME   name a site's objects by another scheme, or by cel:EXPRESSION; may be repeated
  --update               write snapshots rather than compare them
  --trace FILE           save the change log, as SQLite or, for FILE.jsonl, as JSON lines;
                         of several scenarios, that of the first to fail, or else the last
  --check-determinism    run each scenario twice, and show the first change that differs
  --reporter NAME        pretty (the default), json or junit
  --narrate              tell each step: its note, its question, what changed and why, and its code
  --watch                run again whenever a file changes
  --jobs N               run on N threads; the results are the same
  --shard I/N            run only the Ith of N parts, I from 1
  --replay FILE          repeat a finding of \`orrery explore\`; without PATH, in the scenario that it names
  --kubeconfig FILE      run on the real cluster of FILE, each scenario in a fresh namespace

Examples:
  orrery run scenarios
  orrery run scenarios --grep 'rolling update' --trace trace.db
  orrery run scenarios --shard 2/4 --reporter junit > report.xml`;

const OPTIONS = {
  grep: { type: "string" },
  seed: { type: "string" },
  ...NAMING_OPTION,
  update: { type: "boolean" },
  trace: { type: "string" },
  "check-determinism": { type: "boolean" },
  reporter: { type: "string", default: "pretty", choices: ["pretty", "json", "junit"] },
  narrate: { type: "boolean" },
  watch: { type: "boolean" },
  jobs: { type: "string" },
  shard: { type: "string" },
  replay: { type: "string" },
  kubeconfig: { type: "string" },
} as const;

const SIMULATOR_ONLY = ["seed", "naming", "update", "trace", "jobs", "check-determinism"] as const;
/** A finding brings its own seed and naming, and is one run. */
const NOT_IN_REPLAY = ["seed", "naming", "update", "shard", "kubeconfig", "check-determinism"] as const;
/** A narration is told at its reader's pace, from the change log of one plain run. */
const NOT_NARRATED = ["jobs", "watch", "replay", "kubeconfig", "check-determinism"] as const;

async function run({ values, positionals: paths }: Parsed<typeof OPTIONS>): Promise<number> {
  const { replay, narrate } = values;
  if (narrate) {
    const unfit =
      values.reporter === "pretty" ? NOT_NARRATED.find((option) => values[option] !== undefined) : "reporter";
    if (unfit) throw new InputError(`--${unfit} cannot go with --narrate`);
    if (paths.length === 0)
      throw new InputError("run needs a scenario file or a folder; `orrery lesson` lists the lessons");
  }
  if (replay !== undefined) {
    if (replay === "") throw new InputError("--replay needs a file");
    const needless = NOT_IN_REPLAY.find((option) => values[option] !== undefined);
    if (needless) throw new InputError(`--${needless} cannot go with --replay, which runs as the finding says`);
    if (paths.length === 0) paths.push((await import("../suite/replay.ts")).scenarioFileOf(replay));
  }
  if (paths.length === 0)
    throw new InputError("run needs a scenario file or a folder; `orrery init` writes a first one");

  const { kubeconfig } = values;
  const clash = SIMULATOR_ONLY.find((option) => kubeconfig !== undefined && values[option] !== undefined);
  if (clash) throw new InputError(`--${clash} is for the simulator, and cannot go with --kubeconfig`);
  if (kubeconfig === "") throw new InputError("--kubeconfig needs a file");
  if (values.trace !== undefined) checkTraceFile(values.trace);
  const reporter = REPORTERS[choiceOption("reporter", values.reporter, OPTIONS.reporter.choices)];
  const options: SuiteOptions = {
    paths,
    grep: values.grep,
    shard: shardOf(values.shard),
    jobs: integerOption("--jobs", values.jobs, 1) ?? 1,
    kubeconfig,
    replay,
    narrate,
    run: {
      seed: integerOption("--seed", values.seed),
      naming: values.naming && namingOf(values.naming, paths),
      update: values.update,
      checkDeterminism: values["check-determinism"],
      trace: values.trace,
    },
  };
  if (!values.watch) return exitStatusOf(await runSuite(options, reporter));
  const { watchSuite } = await import("../suite/watch.ts");
  return watchSuite(options, reporter);
}

export const command = defineCommand({ help: HELP, options: OPTIONS, perform: run });
