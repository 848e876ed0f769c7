import { parseArgs, type ParseArgsConfig } from "node:util";
import { InputError, unknownName } from "@orrery/model";

type Options = NonNullable<ParseArgsConfig["options"]>;

/** Parses a command's arguments. Returns undefined once it has printed the help that they asked for. */
export function parseArguments<const Known extends Options>(args: string[], options: Known, help: string) {
  const { tokens } = parseArgs({ args, options, strict: false, tokens: true });
  const flags = tokens.filter((token) => token.kind === "option");
  if (flags.some(({ name }) => name === "help" || name === "h")) {
    console.log(help);
    return undefined;
  }
  const unknown = flags.find(({ name }) => !Object.hasOwn(options, name));
  if (unknown)
    throw new InputError(
      unknownName(
        "option",
        unknown.rawName,
        Object.keys(options).map((name) => `--${name}`),
      ),
    );
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    throw new InputError((error as Error).message);
  }
}

export function integerOption(
  flag: string,
  written: string | undefined,
  min = Number.MIN_SAFE_INTEGER,
): number | undefined {
  if (written === undefined) return undefined;
  const value = /^-?\d+$/.test(written) ? Number(written) : NaN;
  if (Number.isSafeInteger(value) && value >= min) return value;
  const range = min > Number.MIN_SAFE_INTEGER ? ` from ${min} on` : "";
  throw new InputError(`${flag} takes a whole number${range}, not ${JSON.stringify(written)}`);
}

export function choiceOption<Choice extends string>(what: string, written: string, choices: readonly Choice[]): Choice {
  const chosen = choices.find((choice) => choice === written);
  if (chosen === undefined) throw new InputError(unknownName(what, written, choices));
  return chosen;
}
