import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type Request, send, type Server } from "../support/http-client.ts";
import { type Answer, at, firstDifference, mapStrings, masked, type Step, withoutWording } from "./compare.ts";

export interface Outcome {
  readonly name: string;
  readonly verdict: "exact" | "wording" | "differs";
  readonly detail?: string;
}

type Variables = Record<string, string> & { readonly NS: string };

const SETTLE = { attempts: 400, pause: 50 };

export const filled = (request: Request, variables: Variables): Request =>
  mapStrings(request, (text) =>
    text.replaceAll(/\$([A-Z][A-Z0-9]*)/g, (whole, name: string) => variables[name] ?? whole),
  ) as Request;

async function exchange(server: Server, step: Step, variables: Variables): Promise<Answer> {
  if (step.each) {
    const list = await send(server, filled({ path: step.each }, variables));
    const statuses = [];
    for (const { metadata } of list.body.items ?? []) {
      statuses.push((await send(server, filled(step.request, { ...variables, NAME: metadata.name }))).status);
    }
    return { status: list.status, body: statuses };
  }
  const answer = await send(server, filled(step.request, variables));
  for (const [name, path] of Object.entries(step.save ?? {})) variables[name] = String(at(answer.body, path));
  return answer;
}

async function runStep(server: Server, step: Step, variables: Variables) {
  for (let attempt = 1; ; attempt++) {
    const got = masked(await exchange(server, step, variables), step, variables.NS);
    const substance = firstDifference(withoutWording(step.expect), withoutWording(got));
    if (!substance || !step.settle || attempt === SETTLE.attempts)
      return { substance, wording: firstDifference(step.expect, got) };
    await sleep(SETTLE.pause);
  }
}

async function runCase(server: Server, name: string, steps: readonly Step[]): Promise<Outcome> {
  const variables = { NS: `c${createHash("sha256").update(name).digest("hex").slice(0, 10)}` };
  await send(server, { method: "POST", path: "/api/v1/namespaces", body: { metadata: { name: variables.NS } } });
  let outcome: Outcome = { name, verdict: "exact" };
  for (const [index, step] of steps.entries()) {
    const { substance, wording } = await runStep(server, step, variables);
    const where = `step ${index + 1}, ${step.request.method ?? "GET"} ${step.request.path}`;
    if (substance) return { name, verdict: "differs", detail: `${where}: ${substance}` };
    if (wording && outcome.verdict === "exact") outcome = { name, verdict: "wording", detail: `${where}: ${wording}` };
  }
  return outcome;
}

/** Sends the recorded requests of every file in a folder to a server, and compares the answers. */
export async function replayFolder(server: Server, folder: string): Promise<Outcome[]> {
  const files = readdirSync(folder).filter((file) => file.endsWith(".json"));
  const outcomes = [];
  for (const file of files.toSorted()) {
    const cases: { name: string; steps: Step[] }[] = JSON.parse(readFileSync(join(folder, file), "utf8"));
    for (const { name, steps } of cases) outcomes.push(await runCase(server, `${file}: ${name}`, steps));
  }
  return outcomes;
}
