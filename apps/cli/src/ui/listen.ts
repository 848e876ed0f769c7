import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { listenError } from "@orrery/http";
import type { Page, Subject } from "@orrery/ui-server";
import { errorMessage } from "../error-message.ts";
import { printError } from "../terminal.ts";

export interface PageListener {
  /** With the token. */
  readonly url: string;
  /** Does now what is otherwise left to the first request. */
  load(): Promise<unknown>;
  close(): Promise<void>;
}

/** Listens on loopback. What answers is loaded on first use, so that a page that nobody opens costs next to nothing. */
export async function listenForPage(subject: Subject, port: number): Promise<PageListener> {
  const token = randomBytes(24).toString("hex");
  let page: Promise<Page> | undefined;
  const load = () => (page ??= import("./page.ts").then(({ pageOf }) => pageOf(subject, token)));
  const server = createServer((request, response) => {
    load().then(
      ({ listener }) => listener(request, response),
      (error: unknown) => {
        printError(`the page cannot be served: ${errorMessage(error)}`);
        response.writeHead(500).end();
      },
    );
  });
  await once(server.listen(port, "127.0.0.1"), "listening").catch((error: Error) => {
    throw listenError(error, port);
  });
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/?token=${token}`,
    load,
    async close() {
      server.close().closeAllConnections();
      await (await page?.catch(() => undefined))?.close();
    },
  };
}
