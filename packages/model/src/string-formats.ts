// The string formats that both a schema's `format` and CEL's `format` library know.
import { parseTime } from "./time.ts";
import { parseRequestUri, UrlError } from "./url.ts";

/** What is wrong with a URI, if anything. */
export function uriFault(text: string): string | undefined {
  try {
    parseRequestUri(text);
    return undefined;
  } catch (error) {
    if (error instanceof UrlError) return error.message;
    throw error;
  }
}

export const isUri = (text: string): boolean => uriFault(text) === undefined;

export const isUuid = (text: string): boolean => /^[\da-f]{8}(?:-?[\da-f]{4}){3}-?[\da-f]{12}$/i.test(text);

export const isBase64 = (text: string): boolean => text.length % 4 === 0 && /^[A-Za-z\d+/]+={0,2}$/.test(text);

export const isDate = (text: string): boolean => parseTime(`${text}T00:00:00Z`) !== undefined;

let lastDateTime: string | undefined;

/** Looser than RFC 3339, as Kubernetes is: any character may lead the fraction, and what follows a second `T` is ignored. */
export function isDateTime(text: string): boolean {
  // The times in one object are nearly always the same text.
  if (text === lastDateTime) return true;
  const [date = "", time = ""] = text.toLowerCase().split("t", 2);
  const isValid = isDate(date) && /^(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:[^\n]\d+)?(?:z|[+-]\d\d:\d\d)$/u.test(time);
  if (isValid) lastDateTime = text;
  return isValid;
}
