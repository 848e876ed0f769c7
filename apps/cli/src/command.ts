import { asksForHelp, type Options, parseArguments, type Parsed } from "./arguments.ts";
import { EXIT } from "./exit-status.ts";
import { reserveOutput } from "./terminal.ts";

/** An option as `parseArgs` takes it, with what completion offers as its value. Without any, that is files. */
export interface Option {
  readonly type: "string" | "boolean";
  readonly short?: string;
  readonly choices?: readonly string[];
  /** Several choices, separated by commas. */
  readonly isList?: boolean;
  readonly suggest?: (typed: string) => Promise<readonly string[]>;
}

export interface Command {
  readonly run: (args: string[]) => Promise<number> | number;
  readonly options: Readonly<Record<string, Option>>;
  readonly subcommands?: Commands;
  /** What its first argument may be, where that is not a file. */
  readonly firstWords?: () => Promise<readonly string[]> | readonly string[];
}

export type Commands = ReadonlyMap<string, () => Promise<Command>>;

interface Declared<Known extends Options> extends Pick<Command, "firstWords"> {
  readonly help: string;
  readonly options: Known;
  /** Returns the exit status. */
  readonly perform: (parsed: Parsed<Known>) => Promise<number> | number;
}

/** A command that prints its help if it is asked to, and otherwise parses its arguments and performs. */
export function defineCommand<Known extends Options>({ help, options, firstWords, perform }: Declared<Known>): Command {
  function run(args: string[]): Promise<number> | number {
    if (asksForHelp(args, options)) {
      console.log(help);
      return EXIT.held;
    }
    const parsed = parseArguments(args, options);
    const { reporter } = parsed.values as { reporter?: unknown };
    if (reporter === "json" || reporter === "junit") reserveOutput(reporter);
    return perform(parsed);
  }
  return { run, options, firstWords };
}
