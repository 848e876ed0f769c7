import { createPage, type Page, type Subject } from "@orrery/ui-server";
import { failureLines, pluginErrorLines, warningLines } from "../reports/failure-lines.ts";

/** The page tells of a run in the words of the terminal. */
export const pageOf = (subject: Subject, token: string): Promise<Page> =>
  createPage(subject, {
    token,
    bundle: import.meta.dirname,
    wording: {
      failure: (result, failure) => failureLines(result, failure).map(({ text }) => text),
      warnings: (result) => [
        ...warningLines(result),
        ...(result.pluginErrors ?? []).map((thrown) => pluginErrorLines(thrown).join("\n")),
      ],
    },
  });
