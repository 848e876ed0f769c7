import { stripVTControlCharacters } from "node:util";
import { SaxesParser } from "saxes";
import { expect, test } from "vitest";
import { Folder } from "./support/command.ts";
import { BROKEN, failing, passing } from "./support/scenarios.ts";

const ESCAPE = "\u001b";
const AWKWARD_NAME = `<b a="1">&amp; ]]> ${ESCAPE}[2J\u009b\u202e\n✓ é`;
const awkward = () => new Folder({ "a&b.yaml": failing(AWKWARD_NAME).replace("\u009b", "\\u009b") });

const timeless = (text) => text.replaceAll(/[\d.]+ m?s\b/g, "TIME");

/** Throws unless the XML is well-formed. */
function elementsOf(xml) {
  const elements = [];
  const parser = new SaxesParser();
  parser.on("opentag", ({ name, attributes }) => elements.push({ tag: name, ...attributes, text: "" }));
  parser.on("text", (text) => elements.length > 0 && (elements.at(-1).text += text));
  parser.write(xml).close();
  return elements;
}

test("the pretty report lists the scenarios, then tells each failure in full", async () => {
  const { stdout } = await new Folder({ "a.yaml": passing("good"), "b.yaml": failing("bad") }).orrery("run", ".");

  expect(timeless(stdout)).toMatch(
    /^a\.yaml\n {2}✓ good \(TIME\)\nb\.yaml\n {2}✗ bad \(TIME\)\n\nFAILED bad\n {2}b\.yaml:13: /,
  );
  expect(stdout).toContain("step 2, seed 1, virtual time 2026-01-01T00:00:00Z");
  expect(stdout).toContain('- status.phase: "Pending"\n    + status.phase: "Running"');
  expect(stdout).toMatch(/last changes\n.* replicaset +created Pod default\/web-/);
  expect(timeless(stdout)).toMatch(/\n1 passed, 1 failed in TIME\n$/);
});

test("a long suite shows how far it has come", async () => {
  const suite = Array.from({ length: 20 }, () => "name: a\nsteps: [expect: {kind: Node}]\n").join("---\n");

  const { stdout } = await new Folder({ "a.yaml": suite }).orrery("run", ".");

  expect(stdout.match(/\d+(?=\/20\))/g).map(Number)).toEqual(Array.from({ length: 20 }, (_, index) => index + 1));
});

test("there is colour only on a terminal that wants it", async () => {
  // Node cannot open a pseudo-terminal, so the pipe is made to answer as a terminal does.
  const folder = new Folder({
    "a.yaml": failing("a"),
    "terminal.cjs":
      'Object.assign(process.stdout, { isTTY: true, hasColors: () => require("node:tty").WriteStream.prototype.hasColors() });',
  });
  const printed = async (env) => (await folder.start(["run", "."], env).ended).stdout;
  const terminal = { NODE_OPTIONS: "--require ./terminal.cjs", NO_COLOR: undefined, FORCE_COLOR: "1" };

  const piped = await printed({ FORCE_COLOR: "1", NO_COLOR: undefined });
  const coloured = await printed(terminal);

  expect(piped).not.toContain(ESCAPE);
  expect(coloured).toContain(`${ESCAPE}[31m✗`);
  expect(timeless(stripVTControlCharacters(coloured))).toBe(timeless(piped));
  expect(await printed({ ...terminal, FORCE_COLOR: undefined, NO_COLOR: "1" })).not.toContain(ESCAPE);
});

test("the JSON report gives a failure as data", async () => {
  const { report } = await new Folder({ "a.yaml": failing("bad") }).json("run", ".");

  expect(Object.keys(report)).toEqual(["total", "passed", "failed", "errors", "skipped", "durationMs", "scenarios"]);
  expect(report.scenarios).toMatchObject([{ name: "bad", file: "a.yaml", line: 1, status: "failed", seed: 1 }]);
  expect(report.scenarios[0].failure).toMatchObject({
    file: "a.yaml",
    line: 13,
    step: 2,
    time: "2026-01-01T00:00:00Z",
    differences: [{ path: "status.phase", expected: "Pending", actual: "Running" }],
  });
});

test("the JUnit report has a suite for each file, and tells failures from errors", async () => {
  const folder = new Folder({ "a.yaml": `${passing("good")}---\n${failing("bad")}`, "b.yaml": BROKEN });

  const { stdout } = await folder.orrery("run", ".", "--reporter", "junit");

  expect(elementsOf(stdout)).toMatchObject([
    { tag: "testsuites", tests: "3", failures: "1", errors: "1" },
    { tag: "testsuite", name: "a.yaml", tests: "2", failures: "1", errors: "0" },
    { tag: "testcase", name: "good", classname: "a.yaml" },
    { tag: "testcase", name: "bad" },
    { tag: "failure", text: expect.stringContaining('+ status.phase: "Running"') },
    { tag: "testsuite", name: "b.yaml", tests: "1", errors: "1" },
    { tag: "testcase" },
    { tag: "error" },
  ]);
});

test("a name stays one line of text in a terminal", async () => {
  const { stdout } = await awkward().orrery("run", ".");

  expect(stdout).toContain('  ✗ <b a="1">&amp; ]]> \\u001b[2J\\u009b\\u202e ✓ é (');
  expect(stdout).not.toMatch(/(?!\n)[\p{Cc}\p{Bidi_Control}]/u);
});

test("a name stays text in XML", async () => {
  const { stdout } = await awkward().orrery("run", ".", "--reporter", "junit");

  expect(elementsOf(stdout)[2]).toMatchObject({
    name: '<b a="1">&amp; ]]> \\u001b[2J\\u009b\\u202e\n✓ é',
    file: "a&b.yaml",
  });
});

test("a name comes back whole from JSON, which is safe to show", async () => {
  const { stdout, report } = await awkward().json("run", ".");

  expect(report.scenarios[0].name).toBe(AWKWARD_NAME);
  expect(stdout).not.toMatch(/(?!\n)[\p{Cc}\p{Bidi_Control}]/u);
});
