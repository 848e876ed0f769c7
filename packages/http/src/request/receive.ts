import type { Readable } from "node:stream";
import { ApiError } from "@orrery/model";

export const MAX_BODY_BYTES = 3 * 1024 * 1024;

/** A client that is cut off while it sends never sees the refusal, so this much is read and thrown away. */
const MAX_DISCARDED_BYTES = 64 * 1024 * 1024;

export const bodyTooLarge = (): ApiError => ApiError.tooLarge(`limit is ${MAX_BODY_BYTES}`);

export function receive(payload: Readable, done: (error: Error | null, body?: Buffer) => void): void {
  const chunks: Buffer[] = [];
  let bytes = 0;

  function finish(error?: Error): void {
    payload.off("data", take).off("end", finish).off("error", finish).pause();
    if (error || bytes > MAX_BODY_BYTES) done(error ? ApiError.badRequest(error.message) : bodyTooLarge());
    else done(null, Buffer.concat(chunks));
  }

  function take(chunk: Buffer): void {
    bytes += chunk.length;
    if (bytes <= MAX_BODY_BYTES) chunks.push(chunk);
    else if (bytes > MAX_DISCARDED_BYTES) finish();
  }

  payload.on("data", take).on("end", finish).on("error", finish);
}
