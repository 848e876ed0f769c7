import { once } from "node:events";
import http, { type IncomingMessage } from "node:http";
import https from "node:https";
import { text } from "node:stream/consumers";
import type { KubeConfig } from "@kubernetes/client-node";
import { ApiError, formatDuration, InputError, isRecord, SECOND, type Status } from "@orrery/model";

const TIMEOUT = 30 * SECOND;

/** The cluster cannot be used, whatever the scenario says. */
export class ClusterError extends InputError {
  override readonly name = "ClusterError";
}

export interface Request {
  readonly method?: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  readonly body?: unknown;
  readonly contentType?: string;
  readonly warn?: (message: string) => void;
}

function jsonIn(answer: string): unknown {
  try {
    return JSON.parse(answer);
  } catch {
    return undefined;
  }
}

const warningsIn = ({ headersDistinct }: IncomingMessage): string[] =>
  (headersDistinct.warning ?? []).flatMap((header) =>
    [...header.matchAll(/299 - "((?:[^"\\]|\\.)*)"/g)].map(([, quoted = ""]) => quoted.replaceAll(/\\(.)/g, "$1")),
  );

/**
 * The API server of one context. client-node supplies credentials, TLS and proxies. Its typed clients are of no use
 * here: they drop the unknown fields and the warnings that a scenario may be about.
 */
export class Connection {
  readonly #config: KubeConfig;
  #agent: https.RequestOptions["agent"];

  constructor(
    config: KubeConfig,
    readonly server: URL,
  ) {
    this.#config = config;
  }

  /** A refusal is an ApiError. */
  async send<T>(path: string, request: Request = {}): Promise<T> {
    const { response, answer } = await this.#exchange(path, request).catch((error: Error) => {
      const cause = error.name === "AbortError" ? `no answer in ${formatDuration(TIMEOUT)}` : error.message;
      throw this.#error(`cannot be reached: ${cause || (error as NodeJS.ErrnoException).code}`);
    });
    const { statusCode: code = 0 } = response;
    if (code === 401) throw this.#error("does not accept the kubeconfig's credentials (401 Unauthorized)");
    for (const warning of warningsIn(response)) request.warn?.(warning);
    const body = jsonIn(answer);
    if (code >= 400) {
      const isStatus = isRecord(body) && body.kind === "Status";
      throw new ApiError({ code, message: answer.trim().slice(0, 200), ...(isStatus && (body as Partial<Status>)) });
    }
    if (code >= 300 || !isRecord(body)) throw this.#error(`is no Kubernetes API server: see its answer to ${path}`);
    return body as T;
  }

  /** Undefined if it is not there. No step expects a read to be refused, so that is the cluster's fault. */
  async read<T>(path: string): Promise<T | undefined> {
    try {
      return await this.send<T>(path);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.status.code === 404) return undefined;
      throw this.#error(`refused to show ${path} (${error.status.code}): ${error.message}`);
    }
  }

  async #exchange(path: string, { method = "GET", body, contentType = "application/json" }: Request) {
    const payload = body === undefined ? "" : JSON.stringify(body);
    const options: https.RequestOptions = {
      method,
      path: this.server.pathname.replace(/\/$/, "") + path,
      headers: {
        accept: "application/json",
        "user-agent": "orrery",
        ...(payload && { "content-type": contentType, "content-length": Buffer.byteLength(payload) }),
      },
      signal: AbortSignal.timeout(TIMEOUT),
    };
    await this.#config.applyToHTTPSOptions(options);
    // client-node makes an agent for each request, and polling would spend its time on handshakes.
    this.#agent ??= Object.assign(options.agent as http.Agent, { keepAlive: true });
    const { request } = this.server.protocol === "http:" ? http : https;
    const sent = request(this.server, { ...options, agent: this.#agent }).end(payload);
    const [response] = (await once(sent, "response")) as [IncomingMessage];
    return { response, answer: await text(response) };
  }

  #error(fault: string): ClusterError {
    return new ClusterError(`the cluster at ${this.server.origin} ${fault}`);
  }
}
