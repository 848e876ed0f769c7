import type { Selection } from "@orrery/apiserver";
import {
  ApiError,
  compareText,
  goPrint,
  isRecord,
  type Key,
  keyOfObject,
  type Kind,
  type KubeObject,
} from "@orrery/model";
import type { ListMeta } from "../answer/presenter.ts";
import { checkReached, expired } from "../answer/refusals.ts";
import type { Call, Target } from "../exchange.ts";
import { parseJson } from "../request/json-text.ts";
import { type ListOptions, parseVersion } from "../request/list-options.ts";

export interface Page {
  readonly objects: readonly KubeObject[];
  readonly metadata: ListMeta;
}

/** A place in the list as it was at one version. */
interface Position {
  readonly version: number;
  /** The last key that the client has. */
  readonly after?: Key;
}

const TOKEN_FORMAT = "meta.k8s.io/v1";
const KEPT_LISTS = 16;

const tokenFor = (version: number, last: KubeObject): string =>
  Buffer.from(JSON.stringify({ v: TOKEN_FORMAT, rv: version, start: keyOfObject(last) })).toString("base64url");

function parseToken(text: string): Position {
  const refusal = (why: string) => ApiError.badRequest(`invalid continue token: continue key is not valid: ${why}`);
  const illegal = /[^\w-]/.exec(text)?.index ?? (text.length % 4 === 1 ? text.length - 1 : undefined);
  if (illegal !== undefined) throw refusal(`illegal base64 data at input byte ${illegal}`);
  let token: unknown;
  try {
    token = parseJson(Buffer.from(text, "base64url").toString()).value;
  } catch (error) {
    throw refusal((error as Error).message);
  }
  const { v = "", rv, start } = isRecord(token) ? token : {};
  if (v !== TOKEN_FORMAT) throw refusal(`server does not recognize this encoded version ${goPrint(v)}`);
  if (!Number.isSafeInteger(rv) || typeof start !== "string") throw refusal("incorrect encoded start");
  return { version: Number(rv), after: start };
}

function positionOf({ api: { store } }: Call, options: ListOptions): Position {
  const { version: current, log } = store.shared;
  const asked = parseVersion(options.resourceVersion, "list");
  const match = options.resourceVersionMatch || (options.limit > 0 && asked > 0 ? "Exact" : "NotOlderThan");
  const position = options.continue ? parseToken(options.continue) : { version: match === "Exact" ? asked : current };
  if (options.continue && asked > 0)
    throw ApiError.badRequest("specifying resource version is not allowed when using continue");
  checkReached(Math.max(asked, position.version), current);
  if (position.version >= log.compactedVersion) return position;
  throw expired(
    options.continue
      ? "The provided continue parameter is too old to display a consistent list result. You can start a new list without the continue parameter."
      : "The resourceVersion for the provided list is too old.",
  );
}

function indexAfter(objects: readonly KubeObject[], key: Key): number {
  let [low, high] = [0, objects.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    const object = objects[middle];
    if (object && compareText(keyOfObject(object), key) <= 0) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** A real server stops at a full page without looking whether the rest matches, so the last page can be empty. */
function hasKeysAfter(last: KubeObject, { api }: Call, kind: Kind, selection: Selection, version: number): boolean {
  if (selection.fields?.some(({ field, negated }) => field === "metadata.name" && !negated)) return false;
  return api.list(kind, { namespace: selection.namespace }, version).at(-1)?.metadata.uid !== last.metadata.uid;
}

/**
 * Cuts lists into pages, all of which show the instant of the first. A list that is being paged through is kept, which
 * is cheap because objects are shared. One that has been dropped is worked out again from the log.
 */
export class Pager {
  readonly #lists = new Map<string, readonly KubeObject[]>();

  page(call: Call, { definition }: Target, options: ListOptions): Page {
    const { selection } = options;
    const { version, after } = positionOf(call, options);
    const id = JSON.stringify([call.api.store.cluster, definition.apiVersion, definition.plural, selection, version]);
    const all = this.#lists.get(id) ?? call.api.list(definition, selection, version);
    this.#lists.delete(id);

    // Version 0 asks for whatever a real server has in its cache, and that is never paged.
    const isPaged = options.limit > 0 && (options.resourceVersion !== "0" || after !== undefined);
    const start = after === undefined ? 0 : indexAfter(all, after);
    const objects = all.slice(start, isPaged ? start + options.limit : undefined);
    const [last, remaining] = [objects.at(-1), all.length - start - objects.length];
    const resourceVersion = String(version);
    const isFiltered = selection.labels?.matchExpressions?.length || selection.fields?.length;
    const mayGoOn = isPaged && isFiltered && objects.length === options.limit;
    if (!last || (remaining === 0 && !(mayGoOn && hasKeysAfter(last, call, definition, selection, version))))
      return { objects, metadata: { resourceVersion } };

    this.#keep(id, all);
    const remainingItemCount = isFiltered ? undefined : remaining;
    return { objects, metadata: { resourceVersion, continue: tokenFor(version, last), remainingItemCount } };
  }

  #keep(id: string, objects: readonly KubeObject[]): void {
    const [oldest = ""] = this.#lists.keys();
    if (this.#lists.size >= KEPT_LISTS) this.#lists.delete(oldest);
    this.#lists.set(id, objects);
  }
}
