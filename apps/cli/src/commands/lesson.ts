import { InputError } from "@orrery/model";
import { lessonsFolder, shippedLessons } from "@orrery/scenario";
import { integerOption, type Parsed } from "../arguments.ts";
import { defineCommand } from "../command.ts";
import { EXIT, exitStatusOf } from "../exit-status.ts";
import { narrated } from "../narrate/narrate.ts";
import { failedLines } from "../reports/pretty.ts";
import { oneLine } from "../terminal.ts";

const HELP = `Usage: orrery lesson [NUMBER]

Tells one of the lessons that come with Orrery, step by step. Without a number, it lists them.
\`orrery ui\` shows them in a browser, and \`orrery run --narrate\` tells a scenario of your own.

Examples:
  orrery lesson
  orrery lesson 7`;

const OPTIONS = {} as const;

async function lesson({ positionals }: Parsed<typeof OPTIONS>): Promise<number> {
  if (positionals.length > 1) throw new InputError("lesson takes one number at most");
  const lessons = shippedLessons();
  const number = integerOption("lesson", positionals[0], 1, lessons.length);
  const chosen = number && lessons[number - 1];
  if (!chosen) {
    for (const [index, { title }] of lessons.entries()) console.log(`${String(index + 1).padStart(2)}  ${title}`);
    console.log(`\n\`orrery lesson 1\` tells the first. The files are in ${oneLine(lessonsFolder())}`);
    return EXIT.held;
  }
  const results = [];
  for await (const result of narrated([chosen.entry], {})) results.push(result);
  for (const line of results.flatMap(failedLines)) console.log(line);
  return exitStatusOf(results);
}

export const command = defineCommand({ help: HELP, options: OPTIONS, perform: lesson });
