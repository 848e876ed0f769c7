import { isUri, parseQuery, parseUrl, type Url, UrlError } from "@orrery/model";
import { func, method, reading } from "../declare.ts";
import { exert } from "../effort.ts";
import type { Overload } from "../overload.ts";
import { types } from "../types.ts";
import { listOf, mapOf, Opaque, type Value } from "../values.ts";
import { refusing } from "./parsing.ts";

const { string } = types;
const NAME = "kubernetes.URL";
const URL = types.opaque(NAME);

class UrlValue extends Opaque {
  readonly typeName = NAME;

  constructor(readonly parts: Url) {
    super();
  }

  equals(other: Value): boolean {
    return other instanceof UrlValue && JSON.stringify(this.parts) === JSON.stringify(other.parts);
  }
}

const toUrl = (text: string) =>
  new UrlValue(refusing(UrlError, () => parseUrl(text), "URL parse error during conversion from string: "));

/** The meter charges 1 however long the text is. */
function isUrl(text: string): boolean {
  exert(text.length / 10);
  return isUri(text);
}

const PORT = /:(\d*)$/;

const GETTERS: Readonly<Record<string, (url: Url) => string>> = {
  getScheme: ({ scheme }) => scheme,
  getHost: ({ host = "" }) => host,
  getHostname: ({ host = "" }) => host.replace(PORT, "").replace(/^\[(.*)\]$/s, "$1"),
  getPort: ({ host = "" }) => PORT.exec(host)?.[1] ?? "",
  getEscapedPath: ({ path }) => path,
};

export const url: readonly Overload[] = [
  func("url", [[string], URL], toUrl, reading),
  func("isURL", [[string], types.bool], isUrl),
  ...Object.entries(GETTERS).map(([name, get]) => method(name, [[URL], string], ({ parts }: UrlValue) => get(parts))),
  method("getQuery", [[URL], types.map(string, types.list(string))], ({ parts }: UrlValue) =>
    mapOf([...parseQuery(parts.query ?? "")].map(([key, values]) => [key, listOf(values)])),
  ),
];
