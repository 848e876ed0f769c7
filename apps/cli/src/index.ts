import { parseArgs } from "node:util";
import { InputError, unknownName } from "@orrery/model";
import manifest from "../../../package.json" with { type: "json" };
import type { Commands } from "./command.ts";
import { errorMessage } from "./error-message.ts";
import { EXIT } from "./exit-status.ts";
import { OVERVIEW } from "./help.ts";
import { endForStray } from "./stray-error.ts";
import { flushed, printError, printJson } from "./terminal.ts";

/** Each is loaded when it is called, so that no command pays for another's imports. */
const COMMANDS: Commands = new Map([
  ["run", async () => (await import("./commands/run.ts")).command],
  ["explore", async () => (await import("./commands/explore.ts")).command],
  ["serve", async () => (await import("./commands/serve.ts")).command],
  ["ui", async () => (await import("./commands/ui.ts")).command],
  ["lesson", async () => (await import("./commands/lesson.ts")).command],
  ["clock", async () => (await import("./commands/clock.ts")).command],
  ["names", async () => (await import("./commands/names.ts")).command],
  ["why", async () => (await import("./commands/why.ts")).command],
  ["crd", async () => (await import("./commands/crd.ts")).command],
  ["init", async () => (await import("./commands/init.ts")).command],
  ["completion", async () => (await import("./commands/completion.ts")).completionOf(COMMANDS)],
]);

/** In milliseconds, how long the process may outlive its command. */
const LEFTOVER_TIME = 500;

/** What people take for a command, and where it is. */
const MISTAKEN = new Map([
  ["test", "run"],
  ["replay", "run --replay"],
  ["audit", "names audit"],
  ["compare", "names compare"],
]);

function noSuchCommand(word: string): string {
  if (word.startsWith("-")) return `a command comes before ${word}; \`orrery --help\` lists them`;
  const meant = /[./]/.test(word) ? `run ${word}` : MISTAKEN.get(word);
  if (meant) return `${word} is not a command; did you mean \`orrery ${meant}\`?`;
  return unknownName("command", word, COMMANDS.keys());
}

async function dispatch([name, ...args]: string[]): Promise<number> {
  if (name === "--version" || name === "-v") {
    console.log(manifest.version);
    return EXIT.held;
  }
  if (name === "help" && args[0] !== undefined) return dispatch([args[0], "--help"]);
  if (name === undefined) {
    console.error(OVERVIEW);
    return EXIT.wrongInput;
  }
  if (["help", "--help", "-h"].includes(name)) {
    console.log(OVERVIEW);
    return EXIT.held;
  }
  const load = COMMANDS.get(name);
  if (!load) throw new InputError(noSuchCommand(name));
  return (await load()).run(args);
}

/** Looks at the arguments leniently, because they may be the very thing that is wrong. */
const wantsJson = (args: string[]): boolean =>
  parseArgs({ args, options: { reporter: { type: "string" } }, strict: false }).values.reporter === "json";

export async function main(args: string[]): Promise<void> {
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    // A reader such as `head` may close the pipe. The exit status still tells how the run went.
    if (error.code === "EPIPE") return;
    printError(`the output cannot be written: ${errorMessage(error)}`);
    process.exit(EXIT.wrongInput);
  });
  for (const event of ["unhandledRejection", "uncaughtException"])
    process.on(event, (error: unknown) => void endForStray(error));
  try {
    process.exitCode = await dispatch(args);
  } catch (error) {
    const message = errorMessage(error);
    if (wantsJson(args)) printJson({ error: message });
    printError(message);
    process.exitCode = EXIT.wrongInput;
  }
  // A timer or a socket that a plugin has left would keep the process alive for ever.
  setTimeout(() => void flushed().then(() => process.exit()), LEFTOVER_TIME).unref();
}
