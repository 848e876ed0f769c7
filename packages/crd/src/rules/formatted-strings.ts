// Four formats make a string something else to a rule. They are read more strictly here than the schema checks them.
import { Duration, EvaluationError, parseDuration, parseTimestamp, type Value } from "@orrery/cel";
import { goQuote } from "@orrery/model";

const SECOND = 1_000_000_000n;

const UNITS: readonly (readonly [RegExp, bigint])[] = [
  [/^(ns$|nano)/, 1n],
  [/^([uµ]s$|micro)/, 1000n],
  [/^(ms$|milli)/, 1_000_000n],
  [/^(s$|sec)/, SECOND],
  [/^(m$|min)/, 60n * SECOND],
  [/^(hr?$|hour)/, 3600n * SECOND],
  [/^(d$|day)/, 86_400n * SECOND],
  [/^(wk?$|week)/, 604_800n * SECOND],
];

function refuse(message: string): never {
  throw new EvaluationError(message);
}

/** For what Go's syntax lacks, such as `3 days`: adds up each whole number that has a unit. */
function readLooseDuration(text: string): Duration {
  const terms = [...text.matchAll(/(?<!\d)(\d{1,19})\s*([A-Za-zµ]+)/g)].flatMap(([, count = "", word = ""]) =>
    UNITS.filter(([unit]) => unit.test(word.toLowerCase())).map(([, nanos]) => BigInt(count) * nanos),
  );
  if (terms.length === 0) refuse(`Invalid duration ${text}: unable to parse ${text} as duration`);
  return new Duration(
    BigInt.asIntN(
      64,
      terms.reduce((sum, term) => sum + term),
    ),
  );
}

/** The schema wants standard base64 and rules want the URL's alphabet, so a `+` or `/` satisfies only the first. */
function readBytes(text: string): Uint8Array {
  const bad = text.search(/[^\w=\r\n-]/);
  if (bad >= 0) refuse(`Invalid byte formatted string ${text}: illegal base64 data at input byte ${bad}`);
  return Buffer.from(text, "base64url");
}

/** Go's complaint about a time. The schema lets a lowercase `t` and `z` through, and those are worded exactly. */
function timeFault(text: string, layout: string): string {
  const parsing = `parsing time ${goQuote(text)}`;
  if (text[10] === "T" && text.endsWith("z")) return `${parsing}: extra text: "z"`;
  const [rest, expected] = text[10] === "t" ? [text.slice(10), "T"] : [text, "2006"];
  return `${parsing} as "${layout}": cannot parse ${goQuote(rest)} as "${expected}"`;
}

export function readFormatted(text: string, format: string | undefined): Value {
  const badTime = (layout: string) => refuse(`Invalid ${format} formatted string ${text}: ${timeFault(text, layout)}`);
  switch (format ?? "") {
    case "byte":
      return readBytes(text);
    case "duration":
      return parseDuration(text) ?? readLooseDuration(text);
    case "date":
      return parseTimestamp(`${text}T00:00:00Z`) ?? badTime("2006-01-02");
    case "date-time":
      return parseTimestamp(text) ?? badTime("2006-01-02T15:04:05");
    default:
      return text;
  }
}
