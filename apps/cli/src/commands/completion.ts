import { InputError } from "@orrery/model";
import { choiceOption, parseArguments } from "../arguments.ts";
import type { Command, Commands } from "../command.ts";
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

export function completionOf(subcommands: Commands): Command {
  async function run(args: string[]): Promise<number> {
    if (args[0] === "--") {
      const found = await candidates({ subcommands, options: { version: { type: "boolean" } } }, args.slice(1));
      for (const candidate of found) console.log(candidate);
      return EXIT.held;
    }
    const parsed = parseArguments(args, {}, HELP);
    if (!parsed) return EXIT.held;
    const [shell, ...extra] = parsed.positionals;
    if (shell === undefined || extra.length > 0) throw new InputError(`completion takes one of ${SHELLS.join(", ")}`);
    console.log(SCRIPTS[choiceOption("shell", shell, SHELLS)]);
    return EXIT.held;
  }
  return { run, options: {}, firstWords: () => SHELLS };
}
