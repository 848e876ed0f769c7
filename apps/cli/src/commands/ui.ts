import { InputError } from "@orrery/model";
import { type Subject, subjectAt } from "@orrery/ui-server";
import { type Parsed, portOption } from "../arguments.ts";
import { defineCommand } from "../command.ts";
import { EXIT } from "../exit-status.ts";
import { untilStopped } from "../interruption.ts";
import { askServer } from "../serve/ask-server.ts";
import { isKubeconfig, serverIn } from "../serve/kubeconfig.ts";
import { scenariosIn } from "../suite/select.ts";
import { oneLine } from "../terminal.ts";
import { openBrowser } from "../ui/browser.ts";
import { listenForPage } from "../ui/listen.ts";

const HELP = `Usage: orrery ui [PATH] [OPTIONS]

Shows in a browser what controllers did, change by change. PATH is a scenario or a folder of them, a trace,
a finding of \`orrery explore\`, or the kubeconfig of a running \`orrery serve\`. Without it, the lessons open.

Options:
  --port N      listen on this port of 127.0.0.1; by default, or with 0, on a free one
  --no-open     only print the URL
  --grep TEXT   only scenarios whose name contains TEXT

Examples:
  orrery ui
  orrery ui first.yaml
  orrery run scenarios --trace trace.db; orrery ui trace.db
  orrery ui "$KUBECONFIG"`;

const OPTIONS = { port: { type: "string" }, "no-open": { type: "boolean" }, grep: { type: "string" } } as const;

async function showServedWorld(kubeconfig: string, show: (url: string) => Promise<void>): Promise<void> {
  const server = serverIn(kubeconfig);
  if (!server)
    throw new InputError(`${kubeconfig} was not written by \`orrery serve\`; a real cluster cannot be shown`);
  const { url } = (await askServer(server, "GET", "page")) as { url: string };
  console.log(oneLine(`The page of the served world is at ${url}`));
  await show(url);
}

async function serveUntilInterrupted(
  subject: Subject,
  port: number,
  show: (url: string) => Promise<void>,
): Promise<void> {
  const page = await listenForPage(subject, port);
  try {
    await page.load();
    const stopped = untilStopped();
    console.log(`The page is at ${page.url}\nCtrl-C stops it.`);
    await show(page.url);
    await stopped;
  } finally {
    await page.close();
  }
}

async function ui({ values, positionals }: Parsed<typeof OPTIONS>): Promise<number> {
  const { grep, "no-open": isUnopened } = values;
  const [path, ...extra] = positionals;
  if (extra.length > 0) throw new InputError("ui takes one file or folder at most");
  if (grep !== undefined && path === undefined) throw new InputError("--grep needs a scenario file or a folder");
  const port = portOption(values.port);
  const subject: Subject =
    path === undefined ? { type: "lessons" } : subjectAt(path, (found) => scenariosIn([found], grep));

  const show = isUnopened ? async () => {} : openBrowser;
  if (subject.type === "scenario" && isKubeconfig(subject.choice.file)) {
    if (port !== 0) throw new InputError("--port cannot go with a kubeconfig: the page is served by `orrery serve`");
    await showServedWorld(subject.choice.file, show);
  } else await serveUntilInterrupted(subject, port, show);
  return EXIT.held;
}

export const command = defineCommand({ help: HELP, options: OPTIONS, perform: ui });
