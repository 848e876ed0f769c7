// kubectl reads YAML 1.1, less its timestamps and base-60 numbers: `0644` is 420, `yes` is true, and a date is text.
import yaml from "js-yaml";

const TRUE = /^(?:y|Y|yes|Yes|YES|on|On|ON|true|True|TRUE)$/;
const FALSE = /^(?:n|N|no|No|NO|off|Off|OFF|false|False|FALSE)$/;
const INTEGER = /^[-+]?(?:0[xX][\da-fA-F]+|0[oO]?[0-7]+|0[bB][01]+|0|[1-9]\d*)$/;
const FLOAT = /^[-+]?(?:\.\d+|\d+(?:\.\d*)?)(?:[eE][-+]?\d+)?$/;

const digitsOf = (text: string): string => (/^[-+\d]/.test(text) ? text.replaceAll("_", "") : text);

function integerOf(text: string): number {
  const magnitude = Number(
    digitsOf(text)
      .replace(/^[-+]/, "")
      .replace(/^0(?=\d)/, "0o"),
  );
  return text.startsWith("-") ? 0 - magnitude : magnitude;
}

function scalar(name: string, resolve: (text: string) => boolean, construct: (text: string) => unknown): yaml.Type {
  return new yaml.Type(`tag:yaml.org,2002:${name}`, {
    kind: "scalar",
    resolve: (text: string | null) => resolve(text ?? ""),
    construct: (text: string | null) => construct(text ?? ""),
  });
}

export const KUBECTL_SCHEMA = yaml.FAILSAFE_SCHEMA.extend({
  implicit: [
    scalar(
      "null",
      (text) => /^(?:|~|null|Null|NULL)$/.test(text),
      () => null,
    ),
    scalar(
      "bool",
      (text) => TRUE.test(text) || FALSE.test(text),
      (text) => TRUE.test(text),
    ),
    scalar("int", (text) => INTEGER.test(digitsOf(text)), integerOf),
    // Too large a number, as a commit hash such as 12e4567 seems to be, is text.
    scalar(
      "float",
      (text) => FLOAT.test(digitsOf(text)) && Number.isFinite(Number(digitsOf(text))),
      (text) => Number(digitsOf(text)),
    ),
    scalar(
      "merge",
      (text) => text === "<<",
      (text) => text,
    ),
  ],
  explicit: [
    scalar(
      "binary",
      () => true,
      (text) => Buffer.from(text, "base64").toString(),
    ),
    scalar(
      "timestamp",
      () => true,
      (text) => text,
    ),
  ],
});

/** For writing: it also puts in quotes the text that only kubectl would take for a number, such as `1_000`. */
export const QUOTING_SCHEMA = yaml.DEFAULT_SCHEMA.extend({
  implicit: [scalar("number", (text) => INTEGER.test(digitsOf(text)) || FLOAT.test(digitsOf(text)), Number)],
});
