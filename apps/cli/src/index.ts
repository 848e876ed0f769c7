import { InputError, unknownName } from "@orrery/model";
import manifest from "../../../package.json" with { type: "json" };
import { EXIT } from "./exit-status.ts";
import { OVERVIEW } from "./help.ts";
import { printJson, sanitized } from "./terminal.ts";

type Command = (args: string[]) => Promise<number> | number;

/** Each is loaded when it is called, so that no command pays for another's imports. */
const COMMANDS = new Map<string, () => Promise<Command>>([
  ["run", async () => (await import("./commands/run.ts")).run],
  ["why", async () => (await import("./commands/why.ts")).why],
  ["init", async () => (await import("./commands/init.ts")).init],
]);

async function dispatch([name, ...args]: string[]): Promise<number> {
  if (name === "--version" || name === "-v") {
    console.log(manifest.version);
    return EXIT.held;
  }
  if (name === "help" && args[0] !== undefined) return dispatch([args[0], "--help"]);
  if (name === undefined || ["help", "--help", "-h"].includes(name)) {
    console.log(OVERVIEW);
    return name === undefined ? EXIT.wrongInput : EXIT.held;
  }
  const load = COMMANDS.get(name);
  if (!load) throw new InputError(unknownName("command", name, COMMANDS.keys()));
  return (await load())(args);
}

export async function main(args: string[]): Promise<void> {
  // A reader such as `head` may close the pipe. The exit status still tells how the run went.
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
  });
  try {
    process.exitCode = await dispatch(args);
  } catch (error) {
    const isFileSystemError = error instanceof Error && "syscall" in error;
    if (!(error instanceof InputError) && !isFileSystemError) throw error;
    if (/--reporter[ =]json\b/.test(args.join(" "))) printJson({ error: error.message });
    console.error(`orrery: ${sanitized(error.message)}`);
    process.exitCode = EXIT.wrongInput;
  }
}
