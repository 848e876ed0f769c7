import { debuglog, getSystemErrorMap } from "node:util";
import { InputError } from "@orrery/model";

const debug = debuglog("orrery");

/** Why a command could not do its job, in a sentence. */
export function errorMessage(error: unknown): string {
  debug("%O", error);
  if (error instanceof InputError) return error.message;
  const { errno = 0, path } = Object(error) as NodeJS.ErrnoException;
  const [, cause] = getSystemErrorMap().get(errno) ?? [];
  if (cause) return path === undefined ? cause : `${path}: ${cause}`;
  return `${String(error)}. This is a fault in Orrery; NODE_DEBUG=orrery shows where`;
}
