// URLs as Go's net/url reads them. JavaScript's URL follows another standard: it mends what Go refuses, and refuses a bare path.
import { goQuote } from "./go-format.ts";
import { IpError, parseIpAddress } from "./ip-address.ts";

/** The host is decoded, and has the port in it. Path, query and fragment are escaped. */
export interface Url {
  readonly scheme: string;
  /** What follows the scheme if that is no path, as in `mailto:me`. */
  readonly opaque?: string;
  /** Decoded: the name and perhaps the password. */
  readonly user?: readonly string[];
  /** Absent if there is no `//`. */
  readonly host?: string;
  readonly path: string;
  /** Absent if there is no `?`. */
  readonly query?: string;
  readonly fragment?: string;
}

export class UrlError extends Error {
  override readonly name = "UrlError";
}

const UNRESERVED = "\\w.~\\-";
const DELIMITERS = "!$&'()*+,;=:";
const NOT_IN_HOST = `[^${UNRESERVED}${DELIMITERS}[\\]<>"%\\x80-\\uffff]`;
const BAD_ESCAPE = "%(?![\\da-f]{2})";
const FAULTS = {
  text: new RegExp(BAD_ESCAPE, "i"),
  // In a host, only a percent sign and what is not ASCII may be escaped.
  host: new RegExp(`${BAD_ESCAPE}|%(?!25)[0-7]|${NOT_IN_HOST}`, "i"),
  // In a zone, only a percent sign, a space and what needs no escaping.
  zone: new RegExp(`${BAD_ESCAPE}|%(?:[0189a-f]|2[3f]|3f|40|5[ce]|60|7[b-df])|${NOT_IN_HOST}`, "i"),
};
const NOT_IN_USER = new RegExp(`[^${UNRESERVED}${DELIMITERS}%@]`);
const NOT_IN_PATH = new RegExp(`[^${UNRESERVED}${DELIMITERS}%@[\\]/?]`);
const PLAIN_IN_PATH = /[\w.~\-$&+,/:;=@]/;

function cut(text: string, separator: string): [before: string, after?: string] {
  const at = text.indexOf(separator);
  return at < 0 ? [text] : [text.slice(0, at), text.slice(at + separator.length)];
}

function unescaped(text: string, fault = FAULTS.text): string {
  const found = fault.exec(text);
  if (found?.[0].startsWith("%"))
    throw new UrlError(`invalid URL escape ${goQuote(text.slice(found.index, found.index + 3))}`);
  if (found) throw new UrlError(`invalid character ${goQuote(found[0])} in host name`);
  return text.replaceAll(/%[\da-f]{2}(?:%[89ab][\da-f]){0,3}/gi, (run) =>
    Buffer.from(run.replaceAll("%", ""), "hex").toString(),
  );
}

/** A path is kept as it was written, unless something in it needs escaping. Then all of it is escaped afresh. */
function escapedPath(path: string): string {
  unescaped(path);
  if (!NOT_IN_PATH.test(path)) return path;
  return path.replaceAll(/%..|./gsu, (piece) => {
    const bytes = piece.startsWith("%") ? Buffer.from(piece.slice(1), "hex") : Buffer.from(piece);
    const character = bytes.toString();
    return PLAIN_IN_PATH.test(character) ? character : bytes.toString("hex").toUpperCase().replaceAll(/../g, "%$&");
  });
}

function checkPort(port: string): void {
  if (!/^(?::\d*)?$/.test(port)) throw new UrlError(`invalid port ${goQuote(port)} after host`);
}

function hostOf(text: string): string {
  const [open, close] = [text.lastIndexOf("["), text.lastIndexOf("]")];
  if (open < 0) {
    if (text.includes(":")) checkPort(text.slice(text.lastIndexOf(":")));
    return unescaped(text, FAULTS.host);
  }
  if (close < 0) throw new UrlError("missing ']' in host");
  const port = text.slice(close + 1);
  checkPort(port);
  const [address, zone] = cut(text.slice(open + 1, close), "%25");
  const literal = unescaped(address, FAULTS.host) + (zone === undefined ? "" : `%${unescaped(zone, FAULTS.zone)}`);
  if (parseIpAddress(literal).width === 32) throw new UrlError("invalid IP-literal");
  return `[${literal}]${port}`;
}

function authorityOf(text: string): Pick<Url, "user" | "host"> {
  const at = text.lastIndexOf("@");
  const host = hostOf(text.slice(at + 1));
  if (at < 0) return { host };
  const user = text.slice(0, at);
  if (NOT_IN_USER.test(user)) throw new UrlError("net/url: invalid userinfo");
  return { host, user: cut(user, ":").map((part = "") => unescaped(part)) };
}

function takeApart(text: string, isRequest: boolean): Url {
  if (/[^ -~\x80-\uffff]/.test(text)) throw new UrlError("net/url: invalid control character in URL");
  if (text === "") throw new UrlError("empty url");
  if (text === "*") return { scheme: "", path: text };
  if (text.startsWith(":")) throw new UrlError("missing protocol scheme");
  const scheme = /^[a-z][a-z\d+.-]*(?=:)/i.exec(text)?.[0].toLowerCase() ?? "";
  const [rest, query] = cut(scheme ? text.slice(scheme.length + 1) : text, "?");
  if (!rest.startsWith("/")) {
    if (!scheme) throw new UrlError("invalid URI for request");
    return { scheme, opaque: rest, path: "", query };
  }
  const hasAuthority = rest.startsWith("//") && (scheme !== "" || (!isRequest && !rest.startsWith("///")));
  if (!hasAuthority) return { scheme, path: escapedPath(rest), query };
  const [authority] = cut(rest.slice(2), "/");
  return { scheme, ...authorityOf(authority), path: escapedPath(rest.slice(2 + authority.length)), query };
}

function reading<T>(text: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof UrlError || error instanceof IpError)) throw error;
    throw new UrlError(`parse ${goQuote(text)}: ${error instanceof IpError ? "invalid host: " : ""}${error.message}`);
  }
}

/** An absolute URL or path, as in an HTTP request: a `#` is nothing special, and only a scheme is followed by a host. */
export const parseRequestUri = (text: string): Url => reading(text, () => takeApart(text, true));

/** What is a request's URI, read again with regard to a fragment and to a host without a scheme. */
export function parseUrl(text: string): Url {
  parseRequestUri(text);
  const [address, fragment = ""] = cut(text, "#");
  const url = reading(address, () => takeApart(address, false));
  return { ...url, fragment: reading(text, () => escapedPath(fragment)) };
}

/** A malformed pair is passed over. */
export function parseQuery(query: string): Map<string, string[]> {
  const values = new Map<string, string[]>();
  for (const pair of query.split("&")) {
    if (pair === "" || pair.includes(";") || FAULTS.text.test(pair)) continue;
    const [key = "", value = ""] = cut(pair.replaceAll("+", " "), "=").map((part = "") => unescaped(part));
    if (!values.has(key)) values.set(key, []);
    values.get(key)?.push(value);
  }
  return values;
}
