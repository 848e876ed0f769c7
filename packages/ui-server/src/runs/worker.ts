// The thread of one run. It leaves the change log in a trace, for the server to open.
import { parentPort, workerData } from "node:worker_threads";
import { identityOf, replayFinding, type ReplayResult } from "@orrery/lab";
import { parseSchemeChoice } from "@orrery/naming";
import { entriesInText, type Entry, FileAccess, outlineOf, type RunOptions, runScenario } from "@orrery/scenario";
import type { SiteChoice, WrittenStep } from "@orrery/ui-protocol";
import type { World } from "@orrery/world";
import { policyForEdits } from "./file-policy.ts";
import type { Job, Message, Outcome } from "./job.ts";

const tell = (message: Message): void => parentPort?.postMessage(message);

/** An edit may rename the scenario, or put another before it. */
function entryOf({ text, file, index, name }: Job): Entry {
  const entries = entriesInText(text, file);
  const atIndex = entries[Math.min(index, entries.length - 1)] as Entry;
  return atIndex.name === name ? atIndex : (entries.find((entry) => entry.name === name) ?? atIndex);
}

function accessOf({ file, original }: Job): FileAccess {
  if (original) return new FileAccess(policyForEdits(file, original));
  const access = new FileAccess((use, path) => {
    if (use === "load" || !access.paths.has(path)) tell({ used: { use, path } });
    return undefined;
  });
  return access;
}

function sitesOf({ registry }: World): SiteChoice[] {
  const sites = registry.sites.map((site) => ({
    site: site.id,
    schemes: site.schemes.map(({ id }) => id),
    scheme: registry.schemeAt(site).id,
    isUsed: false,
  }));
  const byId = new Map(sites.map((choice) => [choice.site, choice]));
  registry.listeners.add(({ id }) => Object.assign(byId.get(id) ?? {}, { isUsed: true }));
  return sites;
}

const writtenSteps = (entry: Entry): WrittenStep[] =>
  outlineOf(entry).map(({ number, verb, repeat, source }) => ({ number, verb, repeat, line: source.line }));

async function resultOf(job: Job, entry: Entry, options: RunOptions): Promise<ReplayResult> {
  const { finding, seed = finding?.seed } = job;
  const chosen = Object.entries(job.naming).map(([site, scheme]) => [site, parseSchemeChoice(scheme)] as const);
  const naming = { ...finding?.naming, ...Object.fromEntries(chosen) };
  if (finding?.scenario.stepsDigest === identityOf(entry).stepsDigest)
    return replayFinding({ ...finding, seed: seed ?? finding.seed, naming }, entry, options);

  const result = await runScenario(entry, { ...options, seed, naming });
  const message = "the steps differ from those of the finding, so this run is undisturbed";
  return finding ? { ...result, replay: { verdict: "unfit", message, story: [] } } : result;
}

async function perform(job: Job, trace: string): Promise<Outcome> {
  const entry = entryOf(job);
  let sites: SiteChoice[] = [];
  let outline: WrittenStep[] | undefined;
  function onWorld(world: World): void {
    sites = sitesOf(world);
    outline = writtenSteps(entry);
  }
  const result = await resultOf(job, entry, { trace, access: accessOf(job), onWorld });
  return { result, sites, outline };
}

const { job, trace } = workerData as { job: Job; trace: string };
void perform(job, trace).then((outcome) => tell({ outcome }));
