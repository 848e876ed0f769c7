import { InputError } from "@orrery/model";
import { choiceOption, type Parsed } from "../arguments.ts";
import { type Command, type Commands, defineCommand } from "../command.ts";
import { candidates } from "../completion/candidates.ts";
import { SCRIPTS } from "../completion/scripts.ts";
import { EXIT } from "../exit-status.ts";

const HELP = `Usage: orrery completion bash | zsh | fish

Prints a script that completes commands, flags, their choices, name sites and files.

Examples:
  orrery completion fish > ~/.config/fish/completions/orrery.fish
  eval "$(orrery completion bash)"    in ~/.bashrc
  eval "$(orrery completion zsh)"     in ~/.zshrc, after compinit`;

const SHELLS = ["bash", "zsh", "fish"] as const;

function printScript({ positionals: [shell, ...extra] }: Parsed<{}>): number {
  if (shell === undefined || extra.length > 0) throw new InputError(`completion takes one of ${SHELLS.join(", ")}`);
  console.log(SCRIPTS[choiceOption("shell", shell, SHELLS)]);
  return EXIT.held;
}

async function printCandidates(subcommands: Commands, words: string[]): Promise<number> {
  const found = await candidates({ subcommands, options: { version: { type: "boolean" } } }, words);
  for (const candidate of found) console.log(candidate);
  return EXIT.held;
}

/** A script calls it back as `orrery completion -- WORD...`. */
export function completionOf(subcommands: Commands): Command {
  const command = defineCommand({ help: HELP, options: {}, firstWords: () => SHELLS, perform: printScript });
  const run = (args: string[]) => (args[0] === "--" ? printCandidates(subcommands, args.slice(1)) : command.run(args));
  return { ...command, run };
}
