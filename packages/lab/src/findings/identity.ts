import { hash } from "node:crypto";
import { InputError, isList, isRecord, withSortedKeys, without } from "@orrery/model";
import type { Entry } from "@orrery/scenario";
import type { SavedFinding } from "./format.ts";

type Identity = Omit<SavedFinding["scenario"], "file">;

const digest = (value: unknown): string => hash("sha256", JSON.stringify(withSortedKeys(value))).slice(0, 16);

/** By what a scenario says, and not by how: comments, layout, narration and the order of keys do not count. */
export function identityOf({ name, document }: Entry): Identity {
  const written = document instanceof Error || !isRecord(document.value) ? {} : document.value;
  const steps = isList(written.steps) ? written.steps : [];
  return {
    name,
    stepsDigest: digest(steps.map((step) => (isRecord(step) ? without(step, "note", "predict", "code") : step))),
    setupDigest: digest(without(written, "name", "description", "steps")),
  };
}

/**
 * The scenario that a finding was made with. Its plan counts steps, so these must be the same. The setup only breaks a
 * tie, because another setting or plugin is one way to mend a bug.
 */
export function scenarioOf({ scenario: wanted }: SavedFinding, entries: readonly Entry[]): Entry {
  const named = entries.filter(({ name }) => name === wanted.name);
  const fitting = named.filter((entry) => identityOf(entry).stepsDigest === wanted.stepsDigest);
  const chosen =
    fitting.find((entry) => identityOf(entry).setupDigest === wanted.setupDigest) ??
    fitting[0] ??
    // What cannot be read may be that very scenario, and running it tells what is wrong.
    entries.find(({ document }) => document instanceof Error);
  if (chosen) return chosen;

  const title = wanted.name === undefined ? "a scenario without a name" : JSON.stringify(wanted.name);
  throw new InputError(
    named.length > 0
      ? `the steps of ${title} have changed since the finding was made; explore it again`
      : `it was made with another scenario, ${title} in ${wanted.file}`,
  );
}
