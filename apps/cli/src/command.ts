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
