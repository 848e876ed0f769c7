// Views of real runs, for the tests in src/views.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { discover, runScenario } from "@orrery/scenario";
import { openTrace } from "@orrery/store";
import { expect, onTestFinished } from "vitest";
import { Views } from "../src/views/views.ts";

export const ROOT = join(import.meta.dirname, "../../..");

export function scratchFile(name) {
  const folder = mkdtempSync(join(tmpdir(), "orrery-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return join(folder, name);
}

export function viewsOfTrace(trace) {
  const log = openTrace(trace);
  onTestFinished(() => log.close());
  return new Views(log);
}

async function viewsOfEntry(entry, traceName = "trace.db") {
  const trace = scratchFile(traceName);
  expect((await runScenario(entry, { trace })).failure).toBeUndefined();
  return viewsOfTrace(trace);
}

/** Of the scenario at that place in a file of `scenarios/`. */
export const shipped = (file, place = 0, traceName?) =>
  viewsOfEntry(discover([join(ROOT, "scenarios", file)])[place], traceName);

/** The steps need no check: one is added. */
export function recorded(steps, rest = {}) {
  const file = scratchFile("scenario.yaml");
  writeFileSync(file, JSON.stringify({ ...rest, steps: [...steps, { expect: { kind: "Namespace" } }] }));
  return viewsOfEntry(discover([file])[0]);
}

export const fleetOf = (views, version = Infinity, unfolded = []) => views.fleet({ version, unfolded });

export const everyItem = (items) => items.flatMap((item) => [item, ...everyItem(item.children ?? [])]);

export const branchesOf = (fleet) =>
  everyItem(fleet.clusters.flatMap(({ nodes, roots }) => [...nodes, ...roots])).filter(({ type }) => type === "object");

export const allChanges = (views) => views.changes({ version: 0, direction: "after", count: 500 });

/** A line for each object or fold, indented under its owner. */
export const outline = (items, indent = "") =>
  items.flatMap((item) =>
    item.type === "fold"
      ? `${indent}more of ${item.kind}: ${JSON.stringify(item.counts)}`
      : [
          `${indent}${item.object.kind} ${item.health} ${item.status}`.trimEnd(),
          ...outline(item.children, `${indent}  `),
        ],
  );

export const deployment = (name, replicas) => ({
  apiVersion: "apps/v1",
  kind: "Deployment",
  metadata: { name },
  spec: {
    replicas,
    selector: { matchLabels: { app: name } },
    template: { metadata: { labels: { app: name } }, spec: { containers: [{ name: "app", image: name }] } },
  },
});

export const configMap = (name) => ({ apiVersion: "v1", kind: "ConfigMap", metadata: { name } });
