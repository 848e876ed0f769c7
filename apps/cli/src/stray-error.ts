import { errorMessage } from "./error-message.ts";
import { EXIT } from "./exit-status.ts";
import { isJsonAwaited, printError, printJson } from "./terminal.ts";

/** Ends the command for an error that no caller can catch: most often from a promise or a timer that a plugin left. */
export async function endForStray(error: unknown): Promise<void> {
  const { ownStack } = await import("@orrery/scenario");
  // Orrery throws nothing but errors, so any other value is a plugin's.
  const stack = error instanceof Error ? ownStack(error) : String(error);
  const message = stack === undefined ? errorMessage(error) : `a promise or a timer of a plugin threw ${stack}`;
  if (isJsonAwaited()) printJson({ error: message });
  printError(message);
  process.exit(EXIT.wrongInput);
}
