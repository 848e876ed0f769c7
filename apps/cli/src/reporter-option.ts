import { choiceOption } from "./arguments.ts";
import { printJson } from "./terminal.ts";

const REPORTERS = ["pretty", "json"] as const;

export const REPORTER_OPTION = { reporter: { type: "string", default: "pretty", choices: REPORTERS } } as const;

/** What prints a report as `--reporter` asks. */
export const printerFor = <Report>(reporter: string, printPretty: (report: Report) => void): typeof printPretty =>
  choiceOption("reporter", reporter, REPORTERS) === "json" ? printJson : printPretty;
