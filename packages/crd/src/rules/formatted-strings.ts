// Four formats make a string something else to a rule. All but `duration` are read more strictly than the schema checks them.
import { Duration, EvaluationError, parseTimestamp, type Value } from "@orrery/cel";
import { goQuote } from "@orrery/model";
import { durationIn } from "../structural/duration.ts";

function refuse(message: string): never {
  throw new EvaluationError(message);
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
      return new Duration(durationIn(text) ?? refuse(`Invalid duration ${text}: unable to parse ${text} as duration`));
    case "date":
      return parseTimestamp(`${text}T00:00:00Z`) ?? badTime("2006-01-02");
    case "date-time":
      return parseTimestamp(text) ?? badTime("2006-01-02T15:04:05");
    default:
      return text;
  }
}
