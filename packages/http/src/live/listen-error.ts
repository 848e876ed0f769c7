import { InputError } from "@orrery/model";

/** In place of Node's error, if it is the port that is at fault. */
export function listenError(error: NodeJS.ErrnoException, port: number): Error {
  if (error.syscall !== "listen") return error;
  const fault = error.code === "EADDRINUSE" ? "is in use" : `cannot be listened on (${error.code})`;
  return new InputError(`port ${port} ${fault}; --port 0 picks a free one`);
}
