import type { IncomingMessage, ServerResponse } from "node:http";
import { ApiError, MAX_REQUEST_BYTES } from "@orrery/model";

/** A client that is cut off while it sends never sees the refusal, so this much is read and thrown away. */
const MAX_DISCARDED_BYTES = 64 * 1024 * 1024;

const bodyTooLarge = (): ApiError => ApiError.tooLarge(`limit is ${MAX_REQUEST_BYTES}`);

export const METHODS_WITH_BODY = ["POST", "PUT", "PATCH", "DELETE", "OPTIONS"];

const NO_BODY = Buffer.alloc(0);

export function receive(request: IncomingMessage, response: ServerResponse): Buffer | Promise<Buffer> {
  if (!METHODS_WITH_BODY.includes(request.method ?? "")) return NO_BODY;
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let bytes = 0;

    function refuse(error: ApiError): void {
      request.off("data", take).pause();
      response.shouldKeepAlive = false;
      reject(error);
    }

    function take(chunk: Buffer): void {
      bytes += chunk.length;
      if (bytes <= MAX_REQUEST_BYTES) chunks.push(chunk);
      else if (bytes > MAX_DISCARDED_BYTES) refuse(bodyTooLarge());
    }

    request.on("data", take);
    request.on("end", () =>
      bytes > MAX_REQUEST_BYTES ? refuse(bodyTooLarge()) : resolve(Buffer.concat(chunks.splice(0))),
    );
    request.on("error", (error) => refuse(ApiError.badRequest(error.message)));
  });
}
