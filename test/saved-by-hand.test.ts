// Files as editors save them, and as people paste them.
import { expect, test } from "vitest";
import { Folder } from "./support/command.ts";
import { webScenario } from "./support/scenarios.ts";

const MAP = "apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: a\n";
const APPLY = "steps:\n  - apply: ./m.yaml\n  - expect: {kind: ConfigMap, name: a}\n";

test.each(["\r\n", "\r"])("a snapshot and a trace whose lines end in %j read as they did", async (ending) => {
  const folder = new Folder({ "a.yaml": webScenario("a", "snapshot: names.snap") });
  await folder.orrery("run", "a.yaml", "--update", "--trace", "trace.jsonl");
  const story = await folder.orrery("why", "trace.jsonl", "deployment/web");

  for (const file of ["names.snap", "trace.jsonl"]) folder.write(file, folder.read(file).replaceAll("\n", ending));

  expect((await folder.orrery("run", "a.yaml")).status).toBe(0);
  expect(await folder.orrery("why", "trace.jsonl", "deployment/web")).toEqual({ ...story, status: 0 });
});

test("an empty trace is said to be empty", async () => {
  const outcome = await new Folder({ "trace.jsonl": "" }).orrery("why", "trace.jsonl", "deployment/web");

  expect(outcome).toMatchObject({ status: 2, stderr: "orrery: trace.jsonl is empty\n" });
});

test.each([
  [`\`\`\`yaml\n${MAP}\`\`\`\n`, "m.yaml:1: invalid YAML: this line is a Markdown fence"],
  [`${MAP}---\n${MAP.replace("kind: ", "kind:\u00a0")}`, "m.yaml:7: invalid YAML: this line has a no-break space"],
  [`${MAP}---\n${MAP.replace("  name", "\tname")}`.replaceAll("\n", "\r"), "m.yaml:9: invalid YAML: tab characters"],
])("the manifest %j is refused with its line and the cause", async (manifest, words) => {
  const outcome = await new Folder({ "a.yaml": APPLY, "m.yaml": manifest }).orrery("run", "a.yaml");

  expect(outcome).toMatchObject({ status: 2, stdout: expect.stringContaining(words) });
});
