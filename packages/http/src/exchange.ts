import type { IncomingHttpHeaders, ServerResponse } from "node:http";
import type { ApiServer, KindDefinition } from "@orrery/apiserver";
import type { LiveWorld } from "./live/live-world.ts";
import type { Pager } from "./verbs/pager.ts";
import type { Watchers } from "./watch/watchers.ts";

/** What a server keeps from one request to the next. */
export interface Services {
  readonly live: LiveWorld;
  readonly token: string;
  readonly pager: Pager;
  readonly watchers: Watchers;
}

/** A request to one cluster. */
export interface Call {
  readonly services: Services;
  readonly api: ApiServer;
  /** What stands before the cluster's paths: nothing, or `/clusters/NAME`. */
  readonly prefix: string;
  readonly method: string;
  /** Decoded, and without the prefix. */
  readonly segments: readonly string[];
  readonly query: URLSearchParams;
  readonly headers: IncomingHttpHeaders;
  readonly body: Buffer;
  readonly warn: (message: string) => void;
}

/** What the path of a request for objects names. */
export interface Target {
  readonly definition: KindDefinition;
  readonly namespace: string | undefined;
  /** Empty for the whole collection. */
  readonly name: string;
  readonly subresource: string | undefined;
}

export interface Answer {
  /** 200 unless given. */
  readonly code?: number;
  /** Text and bytes are sent as they are, and anything else in the format that the client accepts. */
  readonly body?: unknown;
  readonly contentType?: string;
  /** In seconds. */
  readonly retryAfter?: number;
  /** In place of a body, for an answer that goes on. */
  readonly stream?: (response: ServerResponse) => void;
}

export type Verb = (call: Call, target: Target) => Promise<Answer>;
