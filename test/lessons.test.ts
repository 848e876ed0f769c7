import { join, relative } from "node:path";
import { Explorer } from "@orrery/lab";
import { discover, FileAccess, lessonsFolder, runAndRead, runScenario, shippedLessons } from "@orrery/scenario";
import { expect, test } from "vitest";
import manifest from "../package.json" with { type: "json" };
import { CHECKOUT, Folder } from "./support/command.ts";

const lessons = shippedLessons();
const stepMarks = (log) => log.marks().filter(({ type }) => type === "step");

test("the lessons are numbered from 1, one to a file", () => {
  expect(lessons.map(({ id }) => Number.parseInt(id))).toEqual(Array.from({ length: 14 }, (_, index) => index + 1));
});

test.each(lessons)("$id passes, narrates, asks, and shows a few lines that ship", async ({ entry, description }) => {
  const { result, reading: marks } = await runAndRead(entry, {}, stepMarks);

  expect(result).toMatchObject({ status: "passed", warnings: [] });
  expect(result.pluginErrors).toBeUndefined();
  expect(description).toBeTruthy();
  expect(marks.filter(({ note }) => !note)).toEqual([]);
  expect(marks.some(({ predict }) => predict)).toBe(true);
  expect(marks.at(-1).predict, "a question needs a later step for its answer").toBeUndefined();
  const lengths = marks.flatMap(({ code }) => code?.text.split("\n").length ?? []);
  expect(lengths).not.toEqual([]);
  expect(Math.max(...lengths)).toBeLessThanOrEqual(45);
  for (const file of result.reads.map((path) => relative(CHECKOUT, path))) {
    expect(file, "a lesson has its objects in its own text").toMatch(/\.ts$/);
    expect(manifest.files).toContain(file.startsWith("scenarios/lessons/") ? "scenarios/lessons" : file);
  }
});

test("no source ships that no lesson links to", () => {
  const links = lessons.flatMap(({ entry }) => entry.document.value.steps.flatMap(({ code }) => code ?? []));
  const isLinked = (file) => links.some((link) => link.startsWith(`../../${file}#`));
  expect(manifest.files.filter((file) => file.endsWith(".ts") && !isLinked(file))).toEqual([]);
});

function linking(link, source = "export const one = 1;\n") {
  const folder = new Folder({
    "a.ts": source,
    "s.yaml": `steps:\n  - expect: {kind: Pod, count: 0}\n  - expect: {kind: Pod, count: 0}\n    code: "${link}"\n`,
  });
  return discover([folder.at("s.yaml")])[0];
}

test.each([
  ["a.ts#two", "has no top-level declaration or method named two"],
  ["b.ts#one", "b.ts does not exist"],
  [".#one", "is not a file"],
  ["a.ts", "write a file and a name that it declares"],
  ["a.ts#L1-L2", "write a file and a name that it declares"],
])("the link %s is an error at its line, before any step", async (link, message) => {
  const { status, failure } = await runScenario(linking(link));
  expect(status).toBe("error");
  expect(failure).toMatchObject({ line: 4, step: undefined, message: expect.stringContaining(message) });
});

test("a link is read only if the policy allows it", async () => {
  const { failure } = await runScenario(linking("a.ts#one"), { access: new FileAccess(() => "it is private") });
  expect(failure.message).toMatch(/may not read .*a\.ts: it is private/);
});

test("a long declaration is cut, and says so", async () => {
  const source = `const one = [\n${`  "${"x".repeat(500)}",\n`.repeat(100)}];\n`;
  const { reading } = await runAndRead(linking("./a.ts#one", source), {}, stepMarks);
  const { file, line, text } = reading[1].code;
  expect([file, line, text.split("\n").length]).toEqual(["a.ts", 1, 81]);
  expect(text).toMatch(/x \.\.\.\n\/\/ \.\.\. and 22 more lines$/);
});

async function exercise() {
  const folder = new Folder();
  expect((await folder.orrery("init", "--exercise", ".")).status).toBe(0);
  return folder;
}

/** The first failure that `isWanted` takes. */
async function findingIn(entry, seed, runs, isWanted = () => true) {
  const explorer = await Explorer.of(entry, { seed });
  expect(explorer.undisturbed.status).toBe("passed");
  for (let run = 0; run < runs; run++) {
    const { failure } = await explorer.run(run);
    if (failure && isWanted(failure.message)) return failure;
  }
  return undefined;
}

test.each([1, 2, 3])("with seed %i, each stage of the grading finds its own bug in the starter", async (seed) => {
  const stages = discover([join(lessonsFolder(), "exercise/grade.yaml")]);
  const symptoms = ["after waiting", "expected at least 2", "expected at most 3"];
  expect(stages).toHaveLength(symptoms.length);
  for (const [index, stage] of stages.entries())
    expect(await findingIn(stage, seed, 200, (message) => message.includes(symptoms[index])), stage.name).toBeDefined();
});

test.each([1, 2, 3])("with seed %i, the solution passes in a student's copy", async (seed) => {
  const folder = await exercise();
  folder.write("replicaset.ts", folder.read("solution.ts"));
  for (const stage of discover([folder.at("grade.yaml")])) expect(await findingIn(stage, seed, 40)).toBeUndefined();
});

test("init --exercise leaves a student's work alone", async () => {
  const folder = await exercise();
  folder.write("replicaset.ts", "mine");
  const { status, stderr } = await folder.orrery("init", "--exercise", ".");
  expect([status, folder.read("replicaset.ts")]).toEqual([2, "mine"]);
  expect(stderr).toContain("exists already");
});
