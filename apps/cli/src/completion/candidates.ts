import { parseArgs } from "node:util";
import type { Command, Option } from "../command.ts";

type Grammar = Omit<Command, "run">;

async function valuesOf({ choices = [], isList, suggest }: Option, typed: string): Promise<readonly string[]> {
  if (suggest) return suggest(typed);
  const chosen = isList ? typed.split(",").slice(0, -1) : [];
  return choices.filter((choice) => !chosen.includes(choice)).map((choice) => [...chosen, choice].join(","));
}

async function offers(grammar: Grammar, before: string[], typed: string): Promise<readonly string[]> {
  const { options, subcommands, firstWords } = grammar;
  const [first, ...rest] = before;
  if (subcommands && first !== undefined) {
    const load = subcommands.get(first);
    return load ? offers(await load(), rest, typed) : [];
  }
  const { tokens, positionals } = parseArgs({ args: before, options, strict: false, tokens: true });
  const last = tokens.at(-1);
  const awaiting = last?.kind === "option" && last.value === undefined ? options[last.name] : undefined;
  if (awaiting?.type === "string") return valuesOf(awaiting, typed);

  const [, name = "", value = ""] = /^--([^=]+)=(.*)/.exec(typed) ?? [];
  const inline = options[name];
  if (inline) return (await valuesOf(inline, value)).map((each) => `--${name}=${each}`);
  if (typed.startsWith("-")) return [...Object.keys(options), "help"].map((option) => `--${option}`);
  if (subcommands) return [...subcommands.keys()];
  return firstWords && positionals.length === 0 ? firstWords() : [];
}

/** What the last of `words` may become. Where there is nothing, the shell offers files. */
export async function candidates(grammar: Grammar, words: string[]): Promise<string[]> {
  const typed = words.at(-1) ?? "";
  return (await offers(grammar, words.slice(0, -1), typed)).filter((offer) => offer.startsWith(typed));
}
