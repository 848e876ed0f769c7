import { parseArgs, type ParseArgsConfig } from "node:util";
import { InputError, unknownName } from "@orrery/model";

export type Options = NonNullable<ParseArgsConfig["options"]>;
export type Parsed<Known extends Options> = ReturnType<typeof parseArgs<{ options: Known; allowPositionals: true }>>;

interface Flag {
  readonly name: string;
  readonly rawName: string;
  readonly value: string | undefined;
  readonly inlineValue: boolean | undefined;
}

function faultOf({ name, rawName, value, inlineValue }: Flag, options: Options): string | undefined {
  const known = Object.keys(options);
  if (!known.includes(name))
    return unknownName(
      "option",
      rawName,
      [...known, "help"].map((each) => `--${each}`),
    );
  if (options[name]?.type === "boolean") return value === undefined ? undefined : `${rawName} takes no value`;
  if (value === undefined) return `${rawName} needs a value`;
  if (inlineValue || !/^-./.test(value)) return undefined;
  return `${rawName} needs a value; if that is ${value}, write --${name}=${value}`;
}

const flagsIn = (args: string[], options: Options): Flag[] =>
  parseArgs({ args, options, strict: false, tokens: true }).tokens.filter((token) => token.kind === "option");

export const asksForHelp = (args: string[], options: Options): boolean =>
  flagsIn(args, options).some(({ name }) => name === "help" || name === "h");

/** Node would refuse the same slips, but without a guess at what was meant. */
export function parseArguments<Known extends Options>(args: string[], options: Known): Parsed<Known> {
  for (const flag of flagsIn(args, options)) {
    const fault = faultOf(flag, options);
    if (fault) throw new InputError(fault);
  }
  const parsed = parseArgs({ args, options, allowPositionals: true });
  if (parsed.positionals.includes("")) throw new InputError("an argument is empty");
  return parsed;
}

export function integerOption(
  flag: string,
  written: string | undefined,
  min = -Infinity,
  max = Infinity,
): number | undefined {
  if (written === undefined) return undefined;
  const value = /^-?\d+$/.test(written) ? Number(written) : NaN;
  if (Number.isSafeInteger(value) && value >= min && value <= max) return value;
  const range = min === -Infinity ? "" : ` from ${min} ${max === Infinity ? "on" : `to ${max}`}`;
  throw new InputError(`${flag} takes a whole number${range}, not ${JSON.stringify(written)}`);
}

const HIGHEST_PORT = 65_535;

/** 0 stands for any free one. */
export const portOption = (written: string | undefined): number =>
  integerOption("--port", written, 0, HIGHEST_PORT) ?? 0;

export function choiceOption<Choice extends string>(what: string, written: string, choices: readonly Choice[]): Choice {
  const chosen = choices.find((choice) => choice === written);
  if (chosen === undefined) throw new InputError(unknownName(what, written, choices));
  return chosen;
}
