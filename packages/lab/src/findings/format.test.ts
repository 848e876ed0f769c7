import fc from "fast-check";
import { expect, test } from "vitest";
import { readFinding, writeFinding } from "./format.ts";

const FINDING = {
  scenario: { file: "a.yaml", stepsDigest: "1", setupDigest: "2" },
  seed: -1,
  naming: { "job.pod": { cel: "name" } },
  story: ["It fails."],
  failure: { message: "no", step: 2 },
  plan: [
    { step: 1, round: 2, fault: { crash: { controller: "job", stale: true } }, after: 86_400_000, lasts: 1000 },
    { step: 2, hold: { cluster: "main", resource: "pods" }, from: 1, tasks: 4 },
  ],
  history: "3",
};

test("a finding is read as it was written, whatever its text", () => {
  const keeps = (text) => {
    const finding = { ...FINDING, story: [text], failure: { message: text } };
    expect(readFinding(writeFinding(finding), "f.json")).toEqual({ ...finding, format: 1 });
  };
  fc.assert(fc.property(fc.string({ unit: "binary" }), keeps), { seed: 1 });
});

test("a finding that is cut off anywhere is refused by name", () => {
  const written = writeFinding(FINDING).trimEnd();
  for (let length = 0; length < written.length; length++)
    expect(() => readFinding(written.slice(0, length), "f.json")).toThrow(/^f\.json is (not a|a damaged) finding/);
});
