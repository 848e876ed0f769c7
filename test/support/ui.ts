// Starts the built `orrery ui` for one test, and asks it what the page would.
import { Folder, type Running } from "./command.ts";

export const pageUrlIn = (printed: string): string => /http:\/\/\S+/.exec(printed)?.[0] ?? "";

export function clientOf(url: string) {
  const { origin, searchParams } = new URL(url);
  const token = searchParams.get("token");
  const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };

  /** Throws with the status and the words of a refusal. */
  async function ask(name: string, argument: unknown = {}, signal?: AbortSignal) {
    const body = JSON.stringify(argument);
    const response = await fetch(`${origin}/api/${name}`, { method: "POST", headers, body, signal });
    const answer = await response.json();
    if (!response.ok) throw new Error(`${response.status} ${answer.error}`);
    return answer;
  }
  return { url, origin, token, headers, ask };
}

/** Waits until the server is ready. It is ended with the test at the latest. */
export async function startUi(args: string[] = [], folder = new Folder(), env?: NodeJS.ProcessEnv) {
  const running: Running = folder.start(["ui", "--no-open", ...args], env);
  await running.printed("stdout", "Ctrl-C stops it.");
  return { folder, running, ...clientOf(pageUrlIn(running.output.stdout)) };
}
